# Adds the system $system to game.c, unless it is there. $facts is the output of manifest.awk. A
# system that isn't in the manifest's frame is the game's own, and goes in the Control phase, or if
# its name begins with sys_draw_, with the sprites.
# Needs source.awk.
#
# The shelf's systems and the comments that name a phase are landmarks, whose order is known. The
# frame has three sections: the world's systems, which a pause may skip; the Render phase's; and
# those that draw. The new line joins the block that has most of its section's landmarks.

function read_frame(    count, facts, i, fact, section, names) {
    count = split(ENVIRON["facts"], facts, "\n")
    for (i = 1; i <= count; i++) {
        split(facts[i], fact, " ")
        if (fact[2] != "RUN" && fact[2] != "DRAW") continue
        section = fact[2] == "DRAW" ? "draw" : fact[1] == "Render" ? "render" : "world"
        split(fact[3] == "//" ? fact[2] fact[1] : fact[3], names, ",")
        rank_of[names[1]] = i
        section_of[i] = section
        calls_of[i] = fact[3]
    }
}

# Numbers the blocks. block_at[i] is the one that is open at the end of line i.
function read_blocks(    i, k, letter, block) {
    block = 0
    for (i = 1; i <= lines; i++) {
        for (k = 1; k <= length(code[i]); k++) {
            letter = substr(code[i], k, 1)
            heading = heading letter
            if (letter == "{") {
                parent[++blocks] = block
                opens[blocks] = i
                if (!block && heading ~ /game_tick[ \t]*\([^)]*game[ \t]*\)/) tick_body = blocks
                if (!block && heading ~ /game_draw[ \t]*\([^)]*frame[ \t]*\)/) draw_body = blocks
                block = blocks
            } else if (letter == "}") {
                closes[block] = i
                block = parent[block]
            }
            if (letter ~ /[{};]/) heading = ""
        }
        block_at[i] = block
        conditions += (code[i] ~ /^[ \t]*#[ \t]*if/) - (code[i] ~ /^[ \t]*#[ \t]*endif/)
        is_conditional[i] = conditions > 0
    }
}

# Sets rank_at[i] for each line with a landmark. A system counts only where it first runs.
function read_landmarks(    i, rest, name, words) {
    for (i = 1; i <= lines; i++) {
        for (rest = code[i]; match(rest, /(RUN|DRAW)[ \t]*\([ \t]*[A-Za-z0-9_]+/); ) {
            name = substr(rest, RSTART, RLENGTH)
            rest = substr(rest, RSTART + RLENGTH)
            sub(/.*[( \t]/, "", name)
            if (name in rank_of && !(name in is_called)) {
                rank_at[i] = rank_of[name]
            } else if ((i - 1) in rank_at && calls_of[rank_at[i - 1]] ~ "," name "$") {
                rank_at[i] = rank_at[i - 1]
            }
            is_called[name] = 1
        }
        split(line[i], words, /[^A-Za-z-]+/)
        if (line[i] ~ /^[ \t]+\/\// && ("RUN" words[2]) in rank_of && block_at[i] != draw_body &&
            line[i] ~ /\/\/ *[A-Za-z-]+($|[:,.])/) {
            rank_at[i] = rank_of["RUN" words[2]]
        }
    }
}

function choose_block(section,    i, votes, best) {
    best = section == "draw" ? draw_body : tick_body
    if (section != "world") return best
    for (i = 1; i <= lines; i++) {
        if (i in rank_at && section_of[rank_at[i]] == section && ++votes[block_at[i]] > votes[best]) {
            best = block_at[i]
        }
    }
    return best
}

# Whether a statement of the block may follow line i.
function is_gap(i,    k) {
    if (block_at[i] != home || is_conditional[i]) return 0
    for (k = i + 1; k <= lines && code[k] !~ /[^ \t]/; k++) continue
    if (code[k] ~ /^[ \t]*else/) return 0
    for (k = i; k > 1 && code[k] ~ /^[ \t]*(#|$)/; k--) continue
    return code[k] ~ /[;{}][ \t]*$/
}

function gap_after(i) {
    while (i < closes[home] && !is_gap(i)) i++
    return i < closes[home] ? i : 0
}

# Comments and blank lines stay with the line below them, unless they name a phase.
function gap_before(i) {
    for (i--; i >= opens[home]; i--) {
        if (is_gap(i) && (code[i] ~ /[^ \t]/ || i in rank_at)) return i
    }
    return 0
}

END {
    system_name = ENVIRON["system"]
    read_frame()
    read_blocks()
    read_landmarks()
    if (system_name in is_called) {
        print_with(0, "")
        exit
    }
    is_own = ENVIRON["is_own"] || !(system_name in rank_of)
    own_rank = system_name ~ /^sys_draw_/ ? rank_of["sys_draw_sprites"] : rank_of["RUNControl"]
    rank = is_own ? own_rank : rank_of[system_name]
    section = section_of[rank]
    home = choose_block(section)
    if (!home) {
        give_up("it has no " (section == "draw" ? "game_draw(const Game *game, Frame *frame)" \
                                                : "game_tick(Game *game)"))
    }

    # The nearest landmarks that must come before it and after it.
    for (i = opens[home]; i <= closes[home]; i++) {
        if (!(i in rank_at)) continue
        if (rank_at[i] > rank && !later) later = i
        if (rank_at[i] <= rank && (!earlier || rank_at[i] >= rank_at[earlier])) earlier = i
    }

    # The game's own systems give orders before the shelf's carry them out, and react after the
    # shelf's have found what happened. So a line goes late before Transform, and early from there.
    # A game that draws with none of the shelf's systems paints its own background, so they go last.
    follows = earlier && rank_at[earlier] >= rank_of["RUNTransform"] && system_name != "sys_touch"
    if (follows) after = gap_after(earlier)
    else if (later) after = gap_before(later)
    else after = gap_before(closes[home])
    if (!after) give_up("the frame has no free line for " system_name)

    match(line[closes[home]], /^[ \t]*/)
    indent = substr(line[closes[home]], 1, RLENGTH)
    indent = indent (line[opens[home] + 1] ~ /^\t/ ? "\t" : "    ")
    count = split(is_own ? system_name : calls_of[rank], names, ",")
    for (i = 1; i <= count; i++) {
        text = text (i > 1 ? "\n" : "") indent (section == "draw" ? "DRAW(" : "RUN(") names[i] ");"
    }
    print_with(after, text)
}

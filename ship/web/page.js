// Loads the game behind a progress bar, and starts it at a click, which a browser demands before
// it plays sound. index.html?flags=--seed+4+--autoplay gives the game its flags.
"use strict";

const element = (id) => document.getElementById(id);
const flags = (new URLSearchParams(location.search).get("flags") ?? "").split(" ").filter(Boolean);
const sizes = { // As ship.sh noted them. A server that compresses gives others.
    "game.wasm": Number(document.documentElement.dataset.wasmBytes),
    "assets.bin": Number(document.documentElement.dataset.assetsBytes),
};
const errors = [];
let game;
let isRunning = false;
let hasCrashed = false;

function showCover(message, button, onClick) {
    document.exitPointerLock?.();
    element("cover").hidden = false;
    element("progress").hidden = true;
    element("message").textContent = message;
    element("play").hidden = !button;
    element("play").textContent = button;
    element("play").onclick = onClick;
    element("play").focus({preventScroll: true});
}

function showFailure(cause) {
    showCover(cause, "Try again", () => location.reload());
}

let noticeTimer;
function showNotice(message) {
    element("notice").textContent = message;
    clearTimeout(noticeTimer);
    noticeTimer = setTimeout(() => (element("notice").textContent = ""), 5000);
}

async function download(name) {
    const parts = [];
    try {
        const response = await fetch(name);
        if (!response.ok) {
            throw new Error(`the server answered ${response.status} ${response.statusText}`);
        }
        const reader = response.body.getReader();
        for (let part = await reader.read(); !part.done; part = await reader.read()) {
            parts.push(part.value);
            element("progress").value += part.value.length / (sizes["game.wasm"] + sizes["assets.bin"]);
        }
    } catch (error) {
        throw new Error(`${name} couldn't be loaded: ${error.message}`);
    }
    const bytes = new Uint8Array(await new Blob(parts).arrayBuffer());
    if (name in sizes && bytes.length !== sizes[name]) {
        throw new Error(`${name} has ${bytes.length} bytes, not ${sizes[name]}. It is cut short, or ` +
                        "is from another build.");
    }
    return bytes;
}

// Each asset is a line with its size and its name, and then its bytes.
function unpackAssets(files, pack) {
    for (let at = 0; at < pack.length;) {
        const start = pack.indexOf(10, at) + 1;
        const line = new TextDecoder().decode(pack.subarray(at, start)).match(/^(\d+) (.+)\/(.+)/);
        if (!line || start + Number(line[1]) > pack.length) {
            throw new Error("assets.bin is damaged");
        }
        const [, size, folder, name] = line;
        at = start + Number(size);
        files.mkdirTree(`/${folder}`);
        files.writeFile(`/${folder}/${name}`, pack.subarray(start, at));
    }
}

// The browser takes a moment to switch, and may refuse. Until then, report the requested state.
let fullscreenRequest;
function isFullscreen() {
    return fullscreenRequest ?? Boolean(document.fullscreenElement);
}

async function setFullscreen(wanted) {
    if (document.fullscreenEnabled && fullscreenRequest === undefined && wanted !== isFullscreen()) {
        fullscreenRequest = wanted;
        await (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen())
            .catch((error) => console.warn("can't switch full screen:", error.message));
        fullscreenRequest = undefined;
    }
}

// The files that follow those flags. A link can't name a folder, so it can't overwrite a save.
function filesAfter(...names) {
    return flags.filter((value, i) => names.includes(flags[i - 1]) && /^[\w.-]+$/.test(value));
}

function addLink(files, name) {
    const link = element("files").appendChild(document.createElement("a"));
    link.href = URL.createObjectURL(new Blob([files.readFile(name)]));
    link.download = link.textContent = name;
    return link;
}

function offerFiles(files) {
    for (const name of filesAfter("--record", "--screenshot")) {
        if (files.analyzePath(name).exists) {
            addLink(files, name);
        }
    }
}

// The game has written a replay of the run. After a crash, it is a link on the cover.
function offerReplay(name) {
    const link = addLink(game.FS, name);
    game.FS.unlink(name);
    if (hasCrashed) {
        element("message").append("\nTo help mend it, send the game's makers this replay of your run:");
        link.focus(); // Or a key that the player is still pressing would reload the page, and lose it.
    } else {
        link.click();
        link.remove();
    }
}

function onCrash(event) {
    if (!hasCrashed) { // The sound's callbacks may fail after it.
        hasCrashed = true;
        showFailure(`The game has stopped: ${event.message}`);
        if (isRunning) {
            game._crash_report();
        }
    }
}

function printError(line) {
    if (line.startsWith("warning: ")) {
        console.warn(line);
    } else {
        console.error(line);
        errors.push(line.replace(/^error: /, ""));
    }
}

function checkSetting() {
    const gl = document.createElement("canvas").getContext("webgl2");
    if (!gl) {
        throw new Error("This game needs WebGL 2, which this browser lacks or has switched off.");
    }
    if (location.protocol === "file:") {
        throw new Error("A browser won't load a game from a folder. Serve the folder, for example " +
                        "with python3 -m http.server, and open the address that it prints.");
    }
    if (flags.some((value) => value.includes("/"))) {
        throw new Error("In a page, a flag takes a file's name, with no folder.");
    }
}

async function load() {
    checkSetting();
    const [wasmBinary, pack] = await Promise.all([download("game.wasm"), download("assets.bin")]);
    if (!WebAssembly.validate(wasmBinary)) {
        throw new Error("game.wasm is damaged, or this browser lacks WebAssembly SIMD.");
    }
    game = await createGame({
        wasmBinary,
        canvas: element("canvas"),
        printErr: printError,
        setFullscreen,
        isFullscreen,
        placeField,
        offerReplay,
        takeTypedByte: () => typedBytes.shift() ?? 0,
        compositionByte: (index) => compositionBytes[index] ?? 0,
        async onExit(status) {
            isRunning = false;
            setFullscreen(false);
            offerFiles(game.FS);
            await game.saves.settled;
            if (status) {
                showFailure(errors.join("\n"));
            } else {
                showCover("Thanks for playing.", "Play again", () => location.reload());
            }
        },
    });
    unpackAssets(game.FS, pack);
    for (const name of filesAfter("--replay", "--check")) {
        game.FS.writeFile(name, await download(name));
    }
    // The folder is SDL_GetPrefPath's. Anyone can send a link, so one that skips the game's title,
    // and with it any "Start over?", must not cost the player a save.
    game.saves = new Saves(game.FS, `/libsdl/${document.documentElement.dataset.game}`, showNotice);
    const isKept = await game.saves.restore({mayReplace: !flags.includes("--scene")});
    showCover(isKept ? "" : "This browser won't keep your saves.", "Play", () => {
        element("cover").hidden = true;
        element("canvas").focus();
        isRunning = true;
        game.callMain([...flags]);
    });
}

// While the player types in one of the game's text fields, a hidden one has the browser's focus. That
// brings up a phone's keyboard, and lets an input method and pasting work. It always holds a space,
// since some phones report no Backspace in an empty field.
const field = element("field");
const EDITING_KEYS = { // As in ui_text_field.h.
    Home: 1, ArrowLeft: 2, End: 5, ArrowRight: 6, Backspace: 8, Enter: 10, Escape: 27, Tab: 27, Delete: 127,
};
const typedBytes = [];
let compositionBytes = [];

function clearField() {
    field.value = " ";
    field.setSelectionRange(1, 1);
    compositionBytes = [];
}

function focusField() {
    if (!field.hidden && document.activeElement !== field) {
        field.focus({preventScroll: true});
        clearField();
    }
}

// The game calls this in each frame, with the place of its cursor.
function placeField(isActive, x, y) {
    if (isActive) {
        field.style.left = `${x}px`;
        field.style.top = `${y + element("canvas").offsetTop}px`;
    }
    if (Boolean(isActive) === !field.hidden) {
        return;
    }
    field.hidden = !isActive;
    if (isActive) {
        focusField();
    } else {
        element("canvas").focus();
        typedBytes.length = 0;
    }
}

function readField({isComposing}) {
    const bytes = new TextEncoder().encode(field.value.replace(/^ |[\0-\x1f\x7f]/g, ""));
    if (isComposing) {
        compositionBytes = bytes;
        return;
    }
    typedBytes.push(...(field.value ? bytes.subarray(0, 4096) : [EDITING_KEYS.Backspace]));
    clearField();
}

// Keys that type text are left to the field. Safari marks a key that ends a composition only by 229.
function typeKey(event) {
    const code = EDITING_KEYS[event.key];
    if (event.type === "keydown" && code && !event.isComposing && event.keyCode !== 229) {
        event.preventDefault();
        if (!(event.repeat && event.key === "Enter")) {
            typedBytes.push(code);
        }
    }
}

field.addEventListener("input", readField);
field.addEventListener("compositionend", readField);
// An iPhone shows its keyboard only for a focus that is given during a touch.
for (const type of ["touchend", "pointerup"]) {
    element("canvas").addEventListener(type, () => {
        if (type === "touchend" && !compositionBytes.length) {
            field.blur();
        }
        focusField();
    });
}

// SDL cancels every key that it hears. It must not hear the browser's own, nor any while the cover
// is up. Ctrl with other keys stays the game's, since players crouch with it.
function isForBrowser({key, code, ctrlKey, metaKey, shiftKey}) {
    return !element("cover").hidden || metaKey || /^F(5|11|12)$/.test(key) ||
           (ctrlKey && (/^[r+=0-]$/i.test(key) || code === "KeyR" || (shiftKey && /^Key[IJ]$/.test(code))));
}

function routeKey(event) {
    if (event.target === field) {
        event.stopImmediatePropagation();
        typeKey(event);
    } else if (isForBrowser(event)) {
        event.stopImmediatePropagation();
    } else if (/^(Arrow|Page|Home|End)/.test(event.key)) {
        event.preventDefault(); // While the game takes text, these would scroll the page around an iframe.
    }
}

addEventListener("keydown", routeKey, {capture: true});
addEventListener("keypress", routeKey, {capture: true});
addEventListener("error", onCrash);
element("canvas").addEventListener("webglcontextlost", () => {
    showFailure("The browser has taken the graphics away from the game.");
});
element("canvas").oncontextmenu = (event) => event.preventDefault();
// SDL cancels the click, which would otherwise give an iframe the keyboard.
element("canvas").onpointerdown = () => element("canvas").focus();

element("fullscreen").hidden = !document.fullscreenEnabled;
element("fullscreen").onclick = () => {
    element("canvas").focus(); // Or the space bar would press this button again.
    setFullscreen(!isFullscreen());
};

// index.html calls this once it has seen that each script is whole.
function startPage() {
    load().catch((error) => showFailure(error.message));
}

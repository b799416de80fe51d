// Plays the games' pages as a player would. It runs in a folder that has each game's unpacked zip,
// under the game's name, and leaves pictures there.
import assert from "node:assert/strict";
import {readFileSync, writeFileSync} from "node:fs";
import {after, afterEach, test} from "node:test";

import {isFirefox, launch, serve, Tab} from "./browser.mjs";

const browser = await launch();
const tabs = [];
after(() => browser.close());

// A test that expects a problem takes it out of the list.
afterEach(async () => {
    const problems = [];
    for (const tab of tabs.splice(0)) {
        problems.push(...await tab.ask("problems"));
        await tab.page.close();
    }
    assert.deepEqual(problems, []);
});

async function open(address, options) {
    tabs.push(await Tab.open(browser, address, options));
    return tabs.at(-1);
}

const takeProblems = (tab) => tab.ask("problems.splice(0).join()");

// Places on the canvas.
const titleRow = (row) => [115, 173 + 26 * row]; // Dry Gulch's. With a saved run, Continue is first.
const optionsRow = (row) => [400, 103 + 26 * row];
const RPG_NEW_GAME = [100, 282];
const RPG_CONTINUE = [100, 252];
const RPG_SAVE = [320, 169];

// The stored files of one game, as JSON by name.
function storedFiles(tab) {
    return tab.ask(`new Promise((done) => {
        indexedDB.open("/libsdl/" + document.documentElement.dataset.game).onsuccess = ({target: {result: database}}) => {
            const files = {};
            database.transaction("FILE_DATA").objectStore("FILE_DATA").openCursor().onsuccess = ({target: {result: at}}) => {
                if (!at) {
                    return database.close(), done(files);
                }
                files[at.key.split("/").pop()] = new TextDecoder().decode(at.value.contents);
                at.continue();
            };
        };
    })`);
}

async function stored(tab, name) {
    return JSON.parse((await storedFiles(tab))[name]).data;
}

// Plays to the end, and returns the lines of the replay that --record run.replay wrote.
async function recording(tab) {
    const files = await tab.finish();
    return files["run.replay"].toString().trim().split("\n").map((line) => JSON.parse(line));
}

// The State that the game starts with, which has what it loaded.
async function stateAfterReload(tab) {
    await tab.start("--record run.replay --ticks 2");
    return (await recording(tab))[0].start.state;
}

async function saveQuest(tab) {
    await tab.start("--seed 1");
    await tab.click(...RPG_NEW_GAME);
    await tab.step(30);
    await tab.press("Escape");
    await tab.click(...RPG_SAVE);
}

// Sets `hasNews` once the page has taken in a file that another tab saved.
const listenForNews = (game) => `
    window.channel = new BroadcastChannel("/libsdl/${game}");
    channel.onmessage = () => setTimeout(() => (window.hasNews = true));`;

// Notes the loudest sample that reaches the speakers.
const LISTEN = `
    window.loudest = 0;
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (to) {
        this.addEventListener("audioprocess", ({outputBuffer}) =>
            setTimeout(() => (loudest = Math.max(loudest, ...outputBuffer.getChannelData(0)))));
        return connect.call(this, to);
    };`;

// Without a sound card, Firefox never starts its audio.
test("in real time, a click starts the game and its music", async () => {
    const tab = await open(await serve("drygulch"), {script: LISTEN, isStepped: false});
    await tab.start(isFirefox ? "--ticks 10" : "");
    await tab.until(isFirefox ? `message.textContent === "Thanks for playing."` : "loudest > 0.01");
});

test("clicks and keys start a run, whose save survives a reload", async () => {
    const tab = await open(await serve("drygulch"));
    await tab.start("--seed 4 --quality low");
    await tab.click(...titleRow(1));
    for (const key of ["7", "7", "Escape"]) {
        await tab.press(key);
    }
    await tab.click(...titleRow(0));
    await tab.step(24); // The town fades in.
    writeFileSync("town.png", await tab.picture());

    await tab.click(700, 400); // Outside, and then back in: the keys must come back too.
    await tab.click(600, 60);
    assert.ok(await tab.ask("document.hasFocus()"));
    for (const key of ["ArrowDown", " ", "PageDown"]) {
        await tab.press(key);
    }
    assert.equal(await tab.ask("parent.scrollY + scrollY"), 0);

    await storedFiles(tab);
    const {profile} = await stateAfterReload(tab);
    assert.deepEqual([profile.can_continue, profile.run.seed], [true, 77]);
});

test("two tabs save, and after a reload both saves are there", async () => {
    const address = await serve("drygulch");
    const first = await open(address);
    await first.start("--seed 4");
    const second = await open(address);
    await second.start("--seed 5");

    await first.page.bringToFront();
    await first.click(...titleRow(0));
    await storedFiles(first);
    await second.page.bringToFront();
    await second.click(...titleRow(3));
    await second.click(...optionsRow(4));
    await storedFiles(second);

    const {profile} = await stateAfterReload(second);
    assert.deepEqual([profile.can_continue, profile.run.seed], [true, 4]);
    assert.equal((await stored(second, "options.json")).shake, false);
});

test("two tabs each start a run, and after a reload either can be continued", async () => {
    const address = await serve("drygulch");
    const first = await open(address);
    await first.start("--seed 4");
    const second = await open(address, {script: listenForNews("drygulch")});
    await second.start("--seed 5");

    await first.page.bringToFront();
    await first.click(...titleRow(0));
    await second.page.bringToFront();
    await second.until("window.hasNews");
    await second.click(...titleRow(0));
    await storedFiles(second);

    const {profile} = await stateAfterReload(second);
    assert.deepEqual([profile.run, ...profile.others].map((run) => run.seed), [5, 4]);
});

test("a tab loads what another has saved since it opened", async () => {
    const address = await serve("rpg");
    const first = await open(address);
    await saveQuest(first);
    await storedFiles(first);
    await first.step(300);
    await first.press("Escape");
    const second = await open(address, {script: listenForNews("starter-rpg")});
    await second.start("--stats --ticks 100");

    await first.page.bringToFront();
    await first.click(...RPG_SAVE);
    await second.page.bringToFront();
    await second.until("window.hasNews");
    await second.click(...RPG_CONTINUE);
    await second.finish();
    assert.ok(JSON.parse(await second.ask("printed[0]")).ticks > 300);
});

test("saves that the first release stored still open", async () => {
    const tab = await open(await serve("drygulch"));
    await tab.page.goto(`${tab.address}game/NOTICES.txt`);
    const text = readFileSync(new URL("../../starters/drygulch/tests/fixtures/version_1/profile.json", import.meta.url), "utf8");
    await tab.ask(`new Promise((done) => {
        const opening = indexedDB.open("/libsdl/drygulch", 21); // As Emscripten's IDBFS made it.
        opening.onupgradeneeded = () => {
            const store = opening.result.createObjectStore("FILE_DATA");
            store.createIndex("timestamp", "timestamp");
            const contents = new TextEncoder().encode(${JSON.stringify(text)});
            store.put({timestamp: new Date(), mode: 0o100666, contents}, "/libsdl/drygulch/profile.json");
            store.put({timestamp: new Date(), mode: 0o40777}, "/libsdl/drygulch/folder");
        };
        opening.onsuccess = () => done(opening.result.close());
    })`);
    const {profile} = await stateAfterReload(tab);
    assert.deepEqual([profile.run.seed, profile.run.kills, profile.best[0].points], [20261225, 41, 9120]);
});

test("the game says that it has saved only when the save is stored", async () => {
    const scripts = {
        stored: "",
        refused: `indexedDB.open = () => { throw new DOMException("Denied", "SecurityError"); };`,
        full: `IDBObjectStore.prototype.delete = function () { this.transaction.abort(); };`,
        waiting: `Object.defineProperty(IDBTransaction.prototype, "oncomplete", {set() {}});`,
    };
    const pictures = {};
    for (const [name, script] of Object.entries(scripts)) {
        const tab = await open(await serve("rpg"), {script});
        await saveQuest(tab);
        if (name === "refused" || name === "full") {
            await tab.until(`/keep your/.test(notice.textContent)`);
            assert.match(await takeProblems(tab), /outlast|isn't stored/);
        } else {
            assert.ok((await storedFiles(tab))["quest.world.json"]);
        }
        await tab.step();
        pictures[name] = await tab.picture();
        writeFileSync(`${name}.png`, pictures[name]);
    }
    assert.ok(pictures.refused.equals(pictures.full));
    assert.ok(!pictures.stored.equals(pictures.refused) && !pictures.stored.equals(pictures.waiting));
});

test("a link to a scene leaves the saved run", async () => {
    const tab = await open(await serve("drygulch"));
    await tab.start("--seed 4");
    await tab.click(...titleRow(0));
    const before = await storedFiles(tab);
    await tab.start("--scene town --seed 9");
    assert.deepEqual(await storedFiles(tab), before);
    assert.equal(JSON.parse(before["profile.json"]).data.run.seed, 4);
});

test("under a link to a scene, the page lets no game replace a save", async () => {
    const tab = await open(await serve("rpg"));
    await saveQuest(tab);
    const before = await storedFiles(tab);
    await tab.start("--scene play --seed 9");
    await tab.press("Escape");
    await tab.click(...RPG_SAVE);
    assert.match(await tab.ask("notice.textContent"), /earlier save is left/);
    assert.deepEqual(await storedFiles(tab), before);
});

test("a save that another tab has made meanwhile is kept", async () => {
    const address = await serve("rpg");
    const late = await open(address, {script: listenForNews("starter-rpg")});
    await late.start("--seed 2");
    const early = await open(address);
    await saveQuest(early);
    const theirs = (await storedFiles(early))["quest.world.json"];

    await late.page.bringToFront();
    await late.until("window.hasNews");
    await late.click(...RPG_NEW_GAME);
    await late.press("Escape");
    await late.click(...RPG_SAVE);
    assert.match(await takeProblems(late), /kept as .*kept-1/);
    const files = await storedFiles(late);
    assert.equal(files["quest.world.json.kept-1"], theirs);
    assert.notEqual(files["quest.world.json"], theirs);
});

test("the option follows full screen, and quitting from it goes back to the page", async () => {
    const tab = await open(await serve("drygulch"));
    const becomes = async (wanted) => {
        await tab.until(`Boolean(document.fullscreenElement) === ${wanted} && fullscreenRequest === undefined && ` +
                        `canvas.width === innerWidth && canvas.width > 640 === ${wanted}`);
        await tab.step();
    };
    await tab.start();
    await tab.click(...titleRow(3));
    await tab.click(...optionsRow(2));
    await becomes(true);
    await tab.ask("document.exitFullscreen()"); // As Esc does, which no driver can send to the browser itself.
    await becomes(false);
    await tab.click(...optionsRow(4)); // Any change saves all the options.
    assert.equal((await stored(tab, "options.json")).fullscreen, false);

    await tab.press("Escape");
    await tab.clickOn("fullscreen");
    await becomes(true);
    await tab.press("ArrowUp"); // From New game round to Quit.
    await tab.press("Enter");
    await tab.until("!cover.hidden && !document.fullscreenElement");
    await tab.ask("new Promise(nextPaint)");
    assert.equal(await tab.ask("message.textContent"), "Thanks for playing.");
});

test("the browser keeps its own keys", async () => {
    const tab = await open(await serve("drygulch"));
    await tab.start();
    const isCancelled = (key, code, keyCode, more) => tab.ask(`!canvas.dispatchEvent(new KeyboardEvent("keydown",
        ${JSON.stringify({key, code, keyCode, bubbles: true, cancelable: true, ...more})}))`);
    for (const [key, keyCode] of [["F5", 116], ["F11", 122], ["F12", 123]]) {
        assert.equal(await isCancelled(key, key, keyCode), false, key);
    }
    assert.equal(await isCancelled("r", "KeyR", 82, {ctrlKey: true}), false);
    assert.equal(await isCancelled("Tab", "Tab", 9), true);
    assert.equal(await isCancelled("s", "KeyS", 83, {ctrlKey: true}), true);
});

test("the game pauses when the browser takes the mouse back", async () => {
    const tab = await open(`${await serve("3d")}game/index.html`, {viewport: {width: 640, height: 360}});
    await tab.start("--record run.replay --ticks 200");
    await tab.click(100, 272);
    await tab.click(320, 180);
    await tab.until("document.pointerLockElement");
    await tab.step();
    await tab.ask("document.exitPointerLock()"); // As Esc does.
    await tab.until("!document.pointerLockElement");
    assert.ok((await recording(tab)).some((line) => line.focus_lost));
});

// Taps that lead from the title into play and press a touch button, and the action of the last.
const TOUCHES = {
    drygulch: [[titleRow(0), [506, 312]], "dodge"],
    "3d": [[[100, 272], [592, 288]], "jump"],
    "2d": [[[320, 178], [592, 288]], "jump"],
    rpg: [[RPG_NEW_GAME, [592, 288]], "swing"],
    sand: [[[540, 142], [240, 100]], "click"],
};
for (const [game, [taps, action]] of Object.entries(TOUCHES)) {
    test(`a finger plays ${game}`, async () => {
        const tab = await open(await serve(game), {viewport: {width: 800, height: 450, hasTouch: !isFirefox}});
        await tab.start("--record run.replay --ticks 200 --stats");
        for (const [x, y] of taps) {
            await tab.tap(x, y);
            await tab.step(30);
        }
        writeFileSync(`touch-${game}.png`, await tab.picture());
        const lines = await recording(tab);
        assert.deepEqual(lines.filter((line) => line.device).map((line) => line.device), ["touch"]);
        assert.ok(lines.findLast((line) => line.pressed).pressed.includes(action));
        assert.notEqual(JSON.parse(await tab.ask("printed[0]")).scene, "title");
    });
}

test("an upright phone is told to turn, and the page keeps clear of the game", async () => {
    const tab = await open(`${await serve("2d")}game/index.html`, {viewport: {width: 390, height: 844}});
    await tab.start();
    const [hint, button, game] = await tab.ask(
        `["turn", "fullscreen", "canvas"].map((id) => document.getElementById(id).getBoundingClientRect().toJSON())`);
    assert.ok(hint.height > 0 && hint.bottom <= game.top && button.height > 0 && button.bottom <= game.top);
    await tab.page.setViewport({width: 844, height: 390});
    await tab.until("turn.offsetHeight === 0 && canvas.height === 390");
});

test("a file that is missing or cut short is named", async () => {
    const faults = [() => assert.fail("Not found"), (bytes) => bytes.subarray(0, bytes.length / 2)];
    for (const name of ["game.js", "game.wasm", "assets.bin", "page.js", "saves.js"]) {
        const tab = await open();
        for (const fault of faults) {
            tab.address = await serve("sand", {[name]: fault});
            assert.match(await tab.visit(), new RegExp(`^${name} .*(404|cut short)`));
            await takeProblems(tab);
        }
    }
});

test("the page says why a game can't run", async () => {
    const tab = await open(await serve("sand"));
    await tab.start("--seed x");
    await tab.until(`/--seed: expected a whole number/.test(message.textContent)`);
    await takeProblems(tab);
    const old = await open(tab.address, {script: "HTMLCanvasElement.prototype.getContext = () => null;"});
    assert.match(await old.visit(), /needs WebGL 2/);
});

test("flat values come from the first vertex, unless a shader could tell", async () => {
    const script = `
        const real = WebGL2RenderingContext.prototype.getExtension;
        WebGL2RenderingContext.prototype.getExtension = function (name) {
            return name !== "WEBGL_provoking_vertex" ? real.call(this, name) : {
                FIRST_VERTEX_CONVENTION_WEBGL: 1,
                LAST_VERTEX_CONVENTION_WEBGL: 3,
                provokingVertexWEBGL: (vertex) => (window.vertex = vertex),
            };
        };`;
    for (const [word, vertex] of [["SAME ", 1], ["flat ", 3], ["flat\t", 3]]) {
        const reword = (bytes) => Buffer.from(bytes.toString("latin1").replace("SAME V", `${word}V`), "latin1");
        const tab = await open(await serve("sand", {"assets.bin": reword}), {script});
        await tab.start();
        assert.equal(await tab.ask("vertex"), vertex);
    }
});

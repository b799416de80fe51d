// Plays a web build by keys, as a player with a bug to report would, and downloads the replay into
// the current folder. It prints the file's name. Usage: node player.mjs 2d|rpg|crash FOLDER
import assert from "node:assert/strict";

import {downloadedReplay, launch, serve, Tab} from "./browser.mjs";

async function press(tab, ...keys) {
    for (const key of keys) {
        await tab.press(key);
    }
}

const SAVE_REPLAY = ["ArrowUp", "ArrowUp", " "]; // In the options menu.

const plays = {
    async "2d"(tab) {
        await tab.press(" ");
        await tab.step(90);
        await tab.page.keyboard.down("d");
        for (let jump = 0; jump < 12; jump++) {
            await tab.hold(" ", 5 + 2 * jump);
            await tab.step(30);
        }
        await tab.page.keyboard.up("d");
        await press(tab, "Escape", "ArrowDown", " ", ...SAVE_REPLAY);
    },

    // It saves the world, and goes on from that in a new page.
    async rpg(tab) {
        await tab.click(100, 282);
        await tab.hold("d", 60);
        await tab.press("Escape");
        await tab.click(320, 169);
        await tab.until("game.saves.state === 0");
        await tab.start();
        await tab.click(100, 252);
        await tab.hold("s", 200);
        await press(tab, "Escape", "ArrowDown", "ArrowDown", "ArrowDown", " ", ...SAVE_REPLAY);
    },

    async crash(tab) {
        await tab.hold("d", 130);
        await tab.page.keyboard.press("b");
        await tab.ask("setTimeout(step, 0, 4)"); // So that the page gets the error, and not this script.
        await tab.until("files.children.length");
        assert.match(await tab.ask("message.textContent"), /^The game has stopped.*\n.*this replay of your run/);
        await tab.ask("problems.splice(0)");
        await tab.ask(`files.children[0].id = "replay"`);
        await tab.clickOn("replay");
    },
};

const [game, folder] = process.argv.slice(2);
const browser = await launch();
try {
    const tab = await Tab.open(browser, await serve(folder));
    await tab.start();
    const requests = [];
    tab.page.on("request", (request) => requests.push(request.method()));
    await plays[game](tab);
    console.log(await downloadedReplay());
    assert.deepEqual(await tab.ask("problems"), []);
    assert.deepEqual(requests.filter((method) => method !== "GET"), []);
} finally {
    await browser.close();
}

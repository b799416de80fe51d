// Runs a web build to its end, once for each argument, which is a list of flags. It prints the page's
// title and heading and what the game printed, and leaves the game's files in the current folder.
// Usage: node run_page.mjs FOLDER FLAGS...
import assert from "node:assert/strict";
import {writeFileSync} from "node:fs";

import {launch, serve, Tab} from "./browser.mjs";

const [folder, ...runs] = process.argv.slice(2);
const browser = await launch();
try {
    const tab = await Tab.open(browser, await serve(folder));
    for (const flags of runs) {
        await tab.start(flags);
        Object.entries(await tab.finish()).forEach(([name, bytes]) => writeFileSync(name, bytes));
        console.log(await tab.ask(`[document.title, cover.querySelector("h1").textContent, ...printed].join("\\n")`));
        assert.deepEqual(await tab.ask("problems"), []);
        assert.equal(await tab.ask("message.textContent"), "Thanks for playing.");
    }
} finally {
    await browser.close();
}

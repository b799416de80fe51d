// Plays each replay in the web build that lies beside it, and prints its name and then its --stats.
// Usage: node play_replays.mjs REPLAY...
import assert from "node:assert/strict";
import {basename, dirname} from "node:path";

import {launch, serve, Tab} from "./browser.mjs";

const browser = await launch();
try {
    for (const path of process.argv.slice(2)) {
        const tab = await Tab.open(browser, await serve(dirname(path)));
        await tab.start(`--headless --stats --replay ${basename(path)}`);
        await tab.finish();
        assert.deepEqual(await tab.ask("problems"), []);
        console.log(`${basename(path)}\n${await tab.ask("printed.join()")}`);
        await tab.page.close();
    }
} finally {
    await browser.close();
}

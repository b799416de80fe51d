// Serves a folder on loopback, with no special headers, and drives the browser that BROWSER names,
// chromium or firefox, through Puppeteer. PUPPETEER is the folder that has its node_modules.
import {execFileSync} from "node:child_process";
import {once} from "node:events";
import {readdirSync, readFileSync, statSync} from "node:fs";
import {createServer} from "node:http";
import {createRequire} from "node:module";
import {join} from "node:path";

const puppeteer = createRequire(`${process.env.PUPPETEER}/`)("puppeteer-core");
export const isFirefox = process.env.BROWSER === "firefox";

// As itch.io shows a game: in an iframe, on a page that can scroll.
const HOST_PAGE = `<!doctype html><link rel="icon" href="data:,"><body style="margin:0;height:3000px">
<iframe width="640" height="360" style="border:0" allow="fullscreen"></iframe>
<script>document.querySelector("iframe").src = "game/index.html" + location.search</script>`;

// Runs in the game's page, before its own scripts. It keeps what the page prints, and stops its
// clock, so that a test takes the same ticks on any machine and draws only the frames that it looks at.
function instrument(isStepped) {
    window.printed = [];
    window.problems = [];
    for (const [method, list] of [["log", printed], ["warn", problems], ["error", problems]]) {
        console[method] = (...values) => list.push(values.join(" "));
    }
    addEventListener("error", (event) => problems.push(event.message));
    addEventListener("unhandledrejection", (event) => problems.push(String(event.reason)));
    if (!isStepped) {
        return;
    }

    let now = 1000;
    let draws = false;
    const waiting = [];
    const gl = WebGL2RenderingContext.prototype;
    for (const name of Object.keys(gl).filter((key) => /^(draw[AE]|blitFramebuffer|clear$)/.test(key))) {
        const real = gl[name];
        gl[name] = function (...values) {
            if (draws || !window.isRunning) {
                real.apply(this, values);
                const error = this.getError();
                error && problems.push(`WebGL error ${error}, at ${name} or before`);
            }
        };
    }
    const start = Date.now();
    performance.now = () => now;
    Date.now = () => start + now;
    window.nextPaint = requestAnimationFrame.bind(window);
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.step = (frames, drawsLast) => {
        window.isRunning = true;
        for (let left = frames; left > 0; left--) {
            now += 16.67;
            draws = drawsLast && left === 1;
            waiting.splice(0).forEach((callback) => callback(now));
        }
    };
}

// `files` can stand in for a file: it maps a name to a function of the real bytes.
export async function serve(folder, files = {}) {
    const server = createServer((request, response) => {
        const path = new URL(request.url, "http://localhost").pathname;
        const name = path.replace("/game/", "");
        try {
            const bytes = path === "/" ? HOST_PAGE : readFileSync(join(folder, name));
            const served = files[name] ? files[name](bytes) : bytes;
            const type = name.endsWith(".js") ? "text/javascript" : "text/html";
            response.writeHead(200, /\.(js|html)$|^\/$/.test(name) ? {"content-type": type} : {}).end(served);
        } catch {
            response.writeHead(404).end();
        }
    });
    await once(server.listen(0, "127.0.0.1").unref(), "listening");
    return `http://127.0.0.1:${server.address().port}/`; // A new origin, and so no saves yet.
}

// Firefox has WebGL only on a display. Downloads go to the current folder.
export function launch() {
    const program = isFirefox ? "firefox-esr" : "chromium-headless-shell";
    return puppeteer.launch({
        executablePath: execFileSync("sh", ["-c", `command -v ${program}`]).toString().trim(),
        defaultViewport: {width: 800, height: 450},
        timeout: 120_000,
        ...(isFirefox ? {
            browser: "firefox",
            headless: false,
            extraPrefsFirefox: {
                "webgl.force-enabled": true,
                "browser.download.folderList": 2,
                "browser.download.dir": process.cwd(),
                "dom.w3c_touch_events.enabled": 1,
                "full-screen-api.transition-duration.enter": "0 0",
                "full-screen-api.transition-duration.leave": "0 0",
                "network.dns.disabled": true, // It has only 127.0.0.1 to reach.
            },
        } : {
            headless: "shell",
            downloadBehavior: {policy: "allow", downloadPath: process.cwd()},
            args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic",
                   "--autoplay-policy=document-user-activation-required", "--disable-component-update",
                   "--js-flags=--wasm-enforce-bounds-checks", // Or the headless shell dies of a bad address.
                   ...(process.getuid() === 0 ? ["--no-sandbox"] : [])],
        }),
    });
}

// Waits for the browser to finish saving a replay, and returns its name.
export async function downloadedReplay() {
    for (const end = Date.now() + 120_000; Date.now() < end;) {
        const names = readdirSync(".");
        const name = names.find((file) => file.endsWith(".replay") && statSync(file).size);
        if (name && !names.some((file) => file.endsWith(".part"))) {
            return name;
        }
        await new Promise((done) => setTimeout(done, 30));
    }
    throw new Error("No replay was downloaded");
}

export class Tab {
    // `script` runs in the page before the page's own do.
    static async open(browser, address, {script = "", isStepped = true, viewport} = {}) {
        const tab = new Tab();
        Object.assign(tab, {address, isStepped, page: await browser.newPage()});
        if (viewport) {
            await tab.page.setViewport(viewport);
        }
        await tab.page.evaluateOnNewDocument(
            `if (location.pathname.startsWith("/game/")) { (${instrument})(${isStepped}); ${script} }`);
        return tab;
    }

    // Evaluates an expression in the game's own page, which may be the top one.
    ask(expression) {
        return this.page.evaluate(`(frames[0] ?? window).eval(${JSON.stringify(expression)})`);
    }

    // The limit is only there to name what never happened.
    async until(expression) {
        for (const end = Date.now() + 120_000; Date.now() < end;) {
            if (await this.ask(`Boolean(${expression})`).catch(() => false)) {
                return;
            }
            await new Promise((done) => setTimeout(done, 30));
        }
        throw new Error(`This never became true: ${expression}\n${await this.ask("problems.join()")}`);
    }

    // Waits until the page has loaded or failed to, and returns its message.
    async visit(flags = "") {
        await this.page.goto(`${this.address}?flags=${encodeURIComponent(flags)}`, {timeout: 120_000});
        await this.until("progress.hidden");
        return this.ask("message.textContent");
    }

    async start(flags) {
        await this.visit(flags);
        await this.clickOn("play");
    }

    // By then the game has ticked, and so has seen the last input.
    async step(frames = 4) {
        for (let i = 0; i < (this.isStepped ? 1 : frames); i++) {
            await this.ask(this.isStepped ? `step(${frames})` : "new Promise(requestAnimationFrame)");
        }
    }

    async click(x, y) {
        await this.page.mouse.move(x + 1, y); // SDL learns where the mouse is only when it moves.
        await this.page.mouse.click(x, y);
        await this.step();
    }

    async clickOn(id) {
        const box = await this.ask(`document.getElementById("${id}").getBoundingClientRect().toJSON()`);
        await this.click(box.x + box.width / 2, box.y + box.height / 2);
    }

    async press(key) {
        await this.page.keyboard.press(key);
        await this.step();
    }

    async hold(key, frames) {
        await this.page.keyboard.down(key);
        await this.step(frames);
        await this.page.keyboard.up(key);
        await this.step();
    }

    async tap(x, y, frames = 4) {
        const finger = await this.page.touchscreen.touchStart(x, y);
        await this.ask("new Promise(nextPaint)"); // A browser hands touches over between its frames.
        await this.step(frames);
        await finger.end();
        await this.ask("new Promise(nextPaint)");
        await this.step();
    }

    // As a PNG.
    async picture() {
        const data = await this.ask("step(1, true), canvas.toDataURL()");
        return Buffer.from(data.split(",")[1], "base64");
    }

    // Plays until the game ends, and returns the files that the page then offers, by name.
    async finish() {
        await this.until(`(window.step?.(200), !cover.hidden)`);
        const files = await this.ask(`Promise.all([...files.children].map(async (link) => [
            link.download, await new Promise(async (done) => {
                const reader = Object.assign(new FileReader(), {onload: () => done(reader.result)});
                reader.readAsDataURL(await (await fetch(link.href)).blob());
            })]))`);
        return Object.fromEntries(files.map(([name, data]) => [name, Buffer.from(data.split(",")[1], "base64")]));
    }
}

// Keeps the game's save folder in IndexedDB, one record for each file. A file is stored by itself
// when the game writes it, so no tab ever puts back an old copy of a file that it didn't change.
"use strict";

const Stored = {DONE: 0, BUSY: 1, REFUSED: 2}; // As Storage in file.h.
const FILES = "FILE_DATA"; // This name, the version and the records are those of Emscripten's IDBFS.

function resultOf(request) {
    return new Promise((done, fail) => {
        request.onsuccess = () => done(request.result);
        request.onerror = () => fail(request.error);
    });
}

class Saves {
    state = Stored.DONE;        // Of the last file that the game wrote.
    settled = Promise.resolve(); // Once that file is stored or refused.
    #files;
    #folder;
    #warn;
    #database;
    #otherTabs;
    #protected = [];

    // `files` is the game's file system. The database has the folder's name, and so the game's id,
    // since itch.io serves every game from one origin. `warn` tells the player of a refusal.
    constructor(files, folder, warn) {
        this.#files = files;
        this.#folder = folder;
        this.#warn = warn;
        files.mkdirTree(folder);
    }

    // Copies the stored files into the folder. Returns false if the browser refuses, as it may inside
    // an iframe. Nothing is then stored either, as that could replace a save that wasn't read.
    async restore({mayReplace}) {
        try {
            const opening = indexedDB.open(this.#folder, 21);
            opening.onupgradeneeded = () => opening.result.createObjectStore(FILES);
            const database = await resultOf(opening);
            this.#otherTabs = new BroadcastChannel(this.#folder);
            this.#otherTabs.onmessage = ({data}) => this.#receive(data.path, data.contents);
            const store = database.transaction(FILES).objectStore(FILES);
            const [paths, records] = await Promise.all([store.getAllKeys(), store.getAll()].map(resultOf));
            paths.forEach((path, i) => this.#receive(path, records[i].contents));
            this.#protected = mayReplace ? [] : paths;
            this.#database = database;
            return true;
        } catch (error) {
            console.warn("saves won't outlast this page:", error);
            return false;
        }
    }

    #receive(path, contents) {
        if (contents) { // A folder's record has none.
            this.#files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
            this.#files.writeFile(path, contents);
        }
    }

    // file.c calls this. Every write ends in a rename, and so does setting a damaged file aside.
    rename(from, to) {
        if (!to.startsWith(`${this.#folder}/`)) {
            return;
        }
        if (!this.#database || this.#protected.includes(from) || this.#protected.includes(to)) {
            this.settled = Promise.resolve();
            this.state = Stored.REFUSED;
            this.#warn(this.#database ? "This link starts in a scene, so your earlier save is left as it is."
                                      : "This browser won't keep your saves.");
            return;
        }
        const storing = this.#store(from, to).then(() => Stored.DONE, (error) => {
            console.warn(`${to} isn't stored:`, error);
            this.#warn("This browser couldn't keep your last save. It may be out of space.");
            return Stored.REFUSED;
        }).then((state) => {
            this.state = this.settled === storing ? state : this.state;
        });
        this.settled = storing;
        this.state = Stored.BUSY;
    }

    async #store(from, to) {
        const contents = this.#files.readFile(to);
        const transaction = this.#database.transaction(FILES, "readwrite", {durability: "strict"});
        const store = transaction.objectStore(FILES);
        store.put({timestamp: new Date(), mode: this.#files.stat(to).mode, contents}, to);
        store.delete(from);
        await new Promise((done, fail) => {
            transaction.oncomplete = done;
            transaction.onabort = () => fail(transaction.error);
        });
        this.#otherTabs.postMessage({path: to, contents});
    }
}

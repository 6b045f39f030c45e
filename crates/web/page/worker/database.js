// The connection to IndexedDB, which a browser may refuse, or close at any time.

/**
 * @template T
 * @typedef {(pieces: IDBObjectStore, state: IDBObjectStore) => Promise<T>} Work
 */

const database = {
  /** @type {IDBDatabase | undefined} */
  connection: undefined,

  /**
   * Does all of the work or none, and answers once that is committed. Safari closes the connection
   * of a tab in the background without a word, so what fails is tried again on a new one.
   * @type {<T>(mode: IDBTransactionMode, work: Work<T>) => Promise<T>}
   */
  async transact(mode, work) {
    try {
      return await transactOn(await database.open(), mode, work);
    } catch (cause) {
      if (troubleOf(cause) === "full") throw cause;
      database.connection?.close();
      database.connection = undefined;
      return transactOn(await database.open(), mode, work);
    }
  },

  async open() {
    if (this.connection) return this.connection;
    const request = indexedDB.open("guesswork", 1);
    /** @type {IDBTransaction | null | undefined} */
    let making;
    request.onupgradeneeded = () => {
      making = request.transaction;
      const made = request.result;
      made.createObjectStore("pieces", { autoIncrement: true }).createIndex("file", "file");
      // No tab may take a database that was cleared and made anew for the one that it read.
      made.createObjectStore("state").put(Date.now(), "revision");
    };
    const connection = await outcome(request).catch((cause) =>
      Promise.reject(making?.error ?? cause),
    );
    // A later release may need to upgrade it, and the player to clear it.
    connection.onversionchange = () => connection.close();
    this.connection = connection;
    return connection;
  },
};

/** @type {<T>(connection: IDBDatabase, mode: IDBTransactionMode, work: Work<T>) => Promise<T>} */
function transactOn(connection, mode, work) {
  return new Promise((resolve, reject) => {
    const transaction = connection.transaction(["pieces", "state"], mode);
    const working = work(transaction.objectStore("pieces"), transaction.objectStore("state"));
    transaction.oncomplete = () => resolve(working);
    transaction.onabort = () => reject(transaction.error);
    working.catch((cause) => {
      reject(transaction.error ?? cause);
      try {
        // Or the half that was done would be committed.
        transaction.abort();
      } catch {
        // It has ended already.
      }
    });
  });
}

/** @param {unknown} cause */
const troubleOf = (cause) =>
  cause instanceof DOMException && cause.name === "QuotaExceededError" ? "full" : "closed";

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

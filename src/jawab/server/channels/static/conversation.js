// The client of the web channel: the stored conversation, and the queue of messages that the server has not confirmed.

const INITIAL_BACKOFF_MS = 500;
const MAX_BACKOFF_MS = 8000;
const REQUEST_TIMEOUT_MS = 60000;
const LONG_POLL_TIMEOUT_MS = 40000;
// A message that gets one of these statuses is not retried. With the first three, the error is written for customers.
const DISPLAYABLE_ERROR_STATUSES = [410, 413, 429];
const PERMANENT_ERROR_STATUSES = [...DISPLAYABLE_ERROR_STATUSES, 400, 500];

const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const waitBeforeRetry = (failureCount) => sleep(Math.min(INITIAL_BACKOFF_MS * 2 ** failureCount, MAX_BACKOFF_MS));

// `storageName` is "localStorage" or "sessionStorage". If the browser blocks it, the value is kept in memory.
function createStorageItem(storageName, key) {
  let fallbackValue = null;
  return {
    get() {
      try { return window[storageName].getItem(key); } catch { return fallbackValue; }
    },
    set(value) {
      fallbackValue = value;
      try { value === null ? window[storageName].removeItem(key) : window[storageName].setItem(key, value); } catch {}
    },
  };
}

class Conversation {
  // `view` implements appendMessages(messages, isHistory), clearMessages(), showPendingMessages(messages),
  // showConnectionState(isOnline) and showRejection(message, reason).
  constructor(apiUrl, storageKey, language, view) {
    Object.assign(this, { apiUrl, language, view, token: null, nextPosition: 0 });
    this.storedToken = createStorageItem("localStorage", storageKey);
    this.storedPendingMessages = createStorageItem("sessionStorage", `${storageKey}-pending`);
    this.pendingMessages = JSON.parse(this.storedPendingMessages.get() ?? "[]");
    addEventListener("storage", (event) => event.key === storageKey && this.restartPolling());
    document.addEventListener("visibilitychange", () => this.restartPolling());
    addEventListener("online", () => this.restartPolling());
  }

  startSync() {
    this.restartPolling();
    this.setPendingMessages(this.pendingMessages);
  }

  // The server deduplicates retries by `id`.
  enqueueMessage(message) {
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    this.setPendingMessages([...this.pendingMessages, { ...message, id, language: this.language }]);
  }

  // Returns whether the server stored the rating.
  async sendRating(position, helpful) {
    const response = await this.sendRequest("ratings", { position, helpful }).catch(() => null);
    return Boolean(response?.ok);
  }

  resetSession() {
    this.storedToken.set(null);
    this.setPendingMessages([]);
    this.restartPolling();
  }

  sendRequest(path, body, signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS)) {
    const headers = this.token ? { Authorization: `Bearer ${this.token}` } : {};
    const options = body ? { method: "POST", body: JSON.stringify(body) } : {};
    return fetch(`${this.apiUrl}/${path}`, { ...options, headers, signal, credentials: "omit" });
  }

  setPendingMessages(messages) {
    this.pendingMessages = messages;
    this.storedPendingMessages.set(messages.length ? JSON.stringify(messages) : null);
    this.view.showPendingMessages(messages);
    if (!this.isSending) this.sendPendingMessages();
  }

  removePendingMessages(ids) {
    const remainingMessages = this.pendingMessages.filter(({ id }) => !ids.includes(id));
    if (remainingMessages.length < this.pendingMessages.length) this.setPendingMessages(remainingMessages);
  }

  // `messages` are discarded if the token has changed since they were requested with `requestToken`.
  receiveMessages(messages, requestToken) {
    const newMessages = messages.filter(({ position }) => position >= this.nextPosition && requestToken === this.token);
    if (!newMessages.length) return;
    const isHistory = this.nextPosition === 0 && !this.pendingMessages.length;
    this.nextPosition = newMessages.at(-1).position + 1;
    this.view.appendMessages(newMessages, isHistory);
    this.removePendingMessages(newMessages.map(({ id }) => id));
  }

  // Sends sequentially, so that the server answers in order.
  async sendPendingMessages() {
    this.isSending = true;
    let failureCount = 0;
    while (this.pendingMessages.length) {
      const [message] = this.pendingMessages;
      try {
        if (!this.token) {
          const { token } = await this.parseResponse(await this.sendRequest("conversations", {}));
          this.storedToken.set(token);
          this.restartPolling();
        }
        const requestToken = this.token;
        const response = await this.sendRequest(`messages?start=${this.nextPosition}`, message);
        if (PERMANENT_ERROR_STATUSES.includes(response.status)) {
          const { error } = await response.json().catch(() => ({}));
          this.view.showRejection(message, DISPLAYABLE_ERROR_STATUSES.includes(response.status) ? error : null);
        } else {
          this.receiveMessages((await this.parseResponse(response, requestToken)).messages, requestToken);
        }
        this.removePendingMessages([message.id]);
        failureCount = 0;
      } catch {
        this.view.showConnectionState(false);
        await waitBeforeRetry(failureCount++);
      }
    }
    this.isSending = false;
  }

  // Throws on an error status. Status 401 also discards `requestToken`, so that a retry creates a new conversation.
  async parseResponse(response, requestToken) {
    if (response.status === 401 && requestToken === this.token) {
      this.storedToken.set(null);
      this.restartPolling();
    }
    if (!response.ok) throw new Error(response.statusText);
    this.view.showConnectionState(true);
    return response.json();
  }

  // Long polls only while the tab is visible, because all tabs share the browser's connection limit for the host.
  async restartPolling() {
    this.pollController?.abort();
    this.pollController = new AbortController();
    const { signal } = this.pollController;
    if (this.storedToken.get() !== this.token) {
      Object.assign(this, { token: this.storedToken.get(), nextPosition: 0 });
      this.view.clearMessages();
    }
    const requestToken = this.token;
    let failureCount = 0;
    let waitParameter = "";
    while (requestToken && !signal.aborted && !document.hidden) {
      try {
        const signalWithTimeout = AbortSignal.any?.([signal, AbortSignal.timeout(LONG_POLL_TIMEOUT_MS)]) ?? signal;
        const path = `messages?start=${this.nextPosition}${waitParameter}`;
        const response = await this.sendRequest(path, null, signalWithTimeout);
        this.receiveMessages((await this.parseResponse(response, requestToken)).messages, requestToken);
        failureCount = 0;
        waitParameter = "&wait=1";
      } catch {
        if (signal.aborted) return;
        if (failureCount) this.view.showConnectionState(false);
        waitParameter = "";
        await waitBeforeRetry(failureCount++);
      }
    }
  }
}

// The launcher button and the chat window. Panel is the view of a Conversation.

const SCROLL_MARGIN_PX = 64;

class Panel {
  constructor(root, appearance, { apiUrl, storageKey, isFullPage }) {
    this.labels = LABELS[appearance.language];
    this.isFullPage = isFullPage;
    this.conversation = new Conversation(apiUrl, storageKey, appearance.language, this);
    this.storedOpenState = createStorageItem("sessionStorage", `${storageKey}-open`);
    this.storedReadPosition = createStorageItem("localStorage", `${storageKey}-seen`);
    this.smallScreenQuery = matchMedia("(max-width: 520px), (max-height: 480px)");

    const title = appearance.title ?? this.labels.title;
    this.launcher = createElement("button.launcher", { "aria-haspopup": "dialog", onclick: () => this.toggleWindow() },
      createIcon("chat"), createIcon("down"));
    this.scroller = this.createScroller(appearance, title);
    this.window = createElement(isFullPage ? "main.window" : "dialog.window", { "aria-label": title },
      this.createHeader(title), this.scroller, this.createFooter());
    this.window.onclose = () => this.window.open || this.toggleWindow(false);
    root.append(this.window, ...(isFullPage ? [] : [this.launcher]));

    // Key events must not trigger the host page's keyboard shortcuts.
    for (const type of ["keydown", "keypress", "keyup"]) root.addEventListener(type, (event) => event.stopPropagation());
    root.addEventListener("keydown", (event) => {
      if (event.key === "Escape" && !isFullPage && this.window.open) this.toggleWindow(false);
    });
    this.smallScreenQuery.onchange = () => this.window.open && this.renderWindow(true);
    this.updateComposer();
    if (isFullPage) this.input.focus();
    else if (this.storedOpenState.get() && !this.smallScreenQuery.matches) this.window.setAttribute("open", "");
    this.updateLauncher();
    this.conversation.startSync();
  }

  createHeader(title) {
    const { labels, isFullPage } = this;
    this.subtitle = createElement("p", {}, labels.subtitle);
    const heading = createElement(isFullPage ? "h1" : "h2", {}, createElement("bdi", {}, title));
    return createElement("div.header", {},
      createElement("span.avatar", {}, createIcon("chat")),
      createElement("div.names", {}, heading, this.subtitle),
      createIconButton("restart", labels.restart, () => this.restartConversation()),
      ...(isFullPage ? [] : [createIconButton("close", labels.close, () => this.toggleWindow(false))]));
  }

  createScroller({ greeting, starters }, title) {
    const { labels } = this;
    this.starters = this.renderChoices(starters.map((text) => ({ title: text })), ({ title: text }) => ({ text }));
    this.log = createElement("div.log", { role: "log", "aria-label": labels.log });
    this.outbox = createElement("div.outbox");
    this.typingIndicator = createElement("div.typing", { hidden: "", role: "img", "aria-label": labels.typing },
      ...Array.from({ length: 3 }, () => createElement("i")));
    return createElement("div.scroller", { tabindex: 0, role: "group", "aria-label": title },
      this.renderMessage({ from: "bot", text: greeting }), this.starters, this.log, this.outbox, this.typingIndicator);
  }

  createFooter() {
    const { labels } = this;
    this.notice = createElement("p.notice", { role: "status", dir: "auto" });
    this.input = createElement("textarea", {
      rows: 1, placeholder: labels.inputPlaceholder, "aria-label": labels.inputPlaceholder, enterkeyhint: "send",
      oninput: () => this.updateComposer(),
      onkeydown: (event) => event.key === "Enter" && !event.shiftKey && !event.isComposing && this.submitInput(event),
    });
    this.sendButton = createIconButton("send", labels.send, (event) => this.submitInput(event));
    const requestAgent = () => this.sendMessage({ text: labels.requestAgent, person: true });
    this.handoffButton = createElement("button.person", { onclick: requestAgent },
      createIcon("person"), labels.requestAgent);
    return createElement("div.footer", {},
      this.notice, createElement("div.composer", {}, this.input, this.sendButton), this.handoffButton);
  }

  toggleWindow(isOpen = !this.window.open) {
    this.storedOpenState.set(isOpen ? "1" : null);
    this.renderWindow(isOpen);
    (isOpen ? this.input : this.launcher).focus();
  }

  // On a small screen the dialog covers the page, so it is modal.
  renderWindow(isOpen) {
    this.window.close();
    if (isOpen) this.smallScreenQuery.matches ? this.window.showModal() : this.window.show();
    this.updateLauncher();
    this.scrollToLastMessage();
  }

  // Updates the unread badge and the ARIA attributes. While the window is open, all messages are marked as read.
  updateLauncher() {
    const isOpen = this.isFullPage || this.window.open;
    const { nextPosition } = this.conversation;
    if (isOpen && nextPosition) this.storedReadPosition.set(String(nextPosition));
    const hasUnreadMessages = nextPosition > Number(this.storedReadPosition.get());
    this.launcher.classList.toggle("unread", hasUnreadMessages);
    this.launcher.setAttribute("aria-expanded", isOpen);
    this.launcher.setAttribute("aria-label", this.labels[isOpen ? "close" : hasUnreadMessages ? "unread" : "open"]);
  }

  // Updates the input's direction and height, and the send button's style, from the input's value.
  updateComposer() {
    this.input.dir = detectDirection(this.input.value, detectDirection(this.input.placeholder));
    this.sendButton.classList.toggle("inactive", !this.input.value.trim());
    this.input.style.height = "";
    if (this.input.value) this.input.style.height = `${this.input.scrollHeight}px`;
  }

  submitInput(event) {
    event.preventDefault();
    const text = this.input.value.trim();
    if (!text) return;
    this.input.value = "";
    this.updateComposer();
    this.input.focus();
    this.sendMessage({ text });
  }

  sendMessage(message) {
    this.notice.textContent = "";
    this.conversation.enqueueMessage(message);
  }

  restartConversation() {
    this.conversation.resetSession();
    this.input.focus();
  }

  // Scrolls to the top of the last message, so that the beginning of a long answer is visible.
  scrollToLastMessage() {
    const lastMessage = this.outbox.hasChildNodes() ? null : this.log.lastElementChild;
    this.scroller.scrollTop = lastMessage ? lastMessage.offsetTop - SCROLL_MARGIN_PX : this.scroller.scrollHeight;
  }

  // Screen readers do not announce `messages` if `isHistory` is true.
  appendMessages(messages, isHistory) {
    this.log.setAttribute("aria-live", isHistory ? "off" : "polite");
    for (const message of messages) {
      if (message.from === "user") this.log.querySelectorAll(".single-use").forEach((button) => (button.disabled = true));
      else this.showAgentState(message.from === "agent");
      this.log.append(this.renderMessage(message));
    }
    this.showPendingMessages(this.conversation.pendingMessages);
    this.updateLauncher();
  }

  showAgentState(hasAgent) {
    this.subtitle.textContent = this.labels[hasAgent ? "agent" : "subtitle"];
    this.handoffButton.hidden = hasAgent;
  }

  clearMessages() {
    this.showAgentState(false);
    this.log.replaceChildren();
    this.notice.textContent = "";
    if (!this.conversation.token) this.storedReadPosition.set(null);
    this.showPendingMessages(this.conversation.pendingMessages);
  }

  showPendingMessages(messages) {
    this.outbox.replaceChildren(...messages.map(({ text }) => this.renderMessage({ from: "user", text: [{ text }] })));
    this.typingIndicator.hidden = !messages.length;
    this.starters.hidden = Boolean(messages.length) || this.log.hasChildNodes();
    this.scrollToLastMessage();
  }

  showConnectionState(isOnline) {
    this.window.classList.toggle("offline", !isOnline);
    if (!isOnline) this.notice.textContent = this.labels.offline;
    else if (this.notice.textContent === this.labels.offline) this.notice.textContent = "";
  }

  // Shows `reason`, and restores the text of a typed message to the input.
  showRejection({ text, button, person }, reason) {
    this.showConnectionState(true);
    this.notice.textContent = reason || this.labels.sendFailed;
    if (!button && !person) this.input.value = [this.input.value, text].filter(Boolean).join("\n");
    this.updateComposer();
  }

  renderMessage(message) {
    const { from, text, source = [], buttons = [] } = message;
    const author = createElement(from === "agent" ? "span.author" : "span.visually-hidden", {}, this.labels[from]);
    const bubble = createElement("div.bubble", {}, author, renderSpans("p.text", text));
    if (source.length) {
      const sourceText = renderSpans("span", source);
      bubble.append(createElement("p.source", { dir: sourceText.dir }, createIcon("source"), sourceText));
    }
    return createElement(`div.message.${from === "user" ? "user" : "bot"}`, {}, bubble,
      ...(buttons.length ? [this.renderChoices(buttons, ({ title, token }) => ({ text: title, button: token }))] : []),
      ...("helpful" in message ? [this.renderRating(message)] : []));
  }

  // `buildMessage` maps the clicked choice to the message to send.
  renderChoices(choices, buildMessage) {
    const buttons = choices.map((choice) => {
      const sendChoice = () => {
        this.sendMessage(buildMessage(choice));
        (this.smallScreenQuery.matches ? this.scroller : this.input).focus();
      };
      const attributes = { dir: detectDirection(choice.title), onclick: sendChoice };
      return createElement(choice.lasting ? "button" : "button.single-use", attributes, choice.title);
    });
    return createElement("div.choices", {}, ...buttons);
  }

  // `helpful` is true, false, or null if the answer is unrated. Clicking the pressed button removes the rating.
  renderRating({ position, helpful }) {
    const ratingValues = [true, false];
    const confirmation = createElement("span");
    let currentRating = helpful;
    const updatePressedState = () =>
      buttons.forEach((button, index) => button.setAttribute("aria-pressed", currentRating === ratingValues[index]));
    const toggleRating = async (value) => {
      const requestedRating = currentRating === value ? null : value;
      if (!(await this.conversation.sendRating(position, requestedRating))) {
        this.notice.textContent = this.labels.sendFailed;
        return;
      }
      currentRating = requestedRating;
      confirmation.textContent = requestedRating === null ? "" : this.labels.ratingConfirmation;
      updatePressedState();
    };
    const buttons = ratingValues.map((value) =>
      createIconButton("thumb", this.labels[value ? "helpful" : "unhelpful"], () => toggleRating(value)));
    updatePressedState();
    return createElement("div.rating", {}, ...buttons, confirmation);
  }
}

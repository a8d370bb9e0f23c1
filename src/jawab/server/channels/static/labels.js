// The widget's interface texts, by language code.

const LABELS = {
  en: {
    title: "Support", subtitle: "Automatic assistant", open: "Open the chat", close: "Close the chat",
    unread: "Open the chat: new message", restart: "New conversation", log: "Messages", user: "You:", bot: "Assistant:",
    agent: "Support team", inputPlaceholder: "Type your question", send: "Send", typing: "The assistant is typing",
    requestAgent: "Talk to a person",
    helpful: "This helped", unhelpful: "This did not help", ratingConfirmation: "Thanks for telling us",
    offline: "No connection. Trying again…", sendFailed: "That was not sent. Please try again.",
  },
  pt: {
    title: "Suporte", subtitle: "Assistente automático", open: "Abrir o chat", close: "Fechar o chat",
    unread: "Abrir o chat: nova mensagem", restart: "Nova conversa", log: "Mensagens", user: "Você:", bot: "Assistente:",
    agent: "Equipe de suporte", inputPlaceholder: "Escreva sua pergunta", send: "Enviar", typing: "O assistente está escrevendo",
    requestAgent: "Falar com uma pessoa",
    helpful: "Isto ajudou", unhelpful: "Isto não ajudou", ratingConfirmation: "Obrigado pela avaliação",
    offline: "Sem conexão. Tentando de novo…", sendFailed: "A mensagem não foi enviada. Tente de novo.",
  },
  ru: {
    title: "Поддержка", subtitle: "Автоматический помощник", open: "Открыть чат", close: "Закрыть чат",
    unread: "Открыть чат: новое сообщение", restart: "Новый разговор", log: "Сообщения", user: "Вы:", bot: "Помощник:",
    agent: "Сотрудник", inputPlaceholder: "Напишите вопрос", send: "Отправить", typing: "Помощник печатает",
    requestAgent: "Связаться с сотрудником",
    helpful: "Ответ помог", unhelpful: "Ответ не помог", ratingConfirmation: "Спасибо за оценку",
    offline: "Нет связи. Пробуем снова…", sendFailed: "Сообщение не отправлено. Попробуйте ещё раз.",
  },
  ar: {
    title: "الدعم", subtitle: "مساعد آلي", open: "افتح المحادثة", close: "أغلق المحادثة",
    unread: "افتح المحادثة: رسالة جديدة", restart: "محادثة جديدة", log: "الرسائل", user: "أنت:", bot: "المساعد:",
    agent: "فريق الدعم", inputPlaceholder: "اكتب سؤالك", send: "إرسال", typing: "المساعد يكتب",
    requestAgent: "التحدث إلى موظف",
    helpful: "أفادني هذا", unhelpful: "لم يفدني هذا", ratingConfirmation: "شكرًا على تقييمك",
    offline: "لا يوجد اتصال. نحاول مجددًا…", sendFailed: "لم تُرسل الرسالة. حاول مرة أخرى.",
  },
};

// Makes a page slow in the ways that a busy machine does, so that a race shows. Nothing changes its order.
(longestMs) => {
  if (window.lagging) return;
  window.lagging = true;
  const later = setTimeout.bind(window); // some tests stop the page's timers

  function queue(longest) {
    const line = { waiting: 0, last: Promise.resolve() };
    line.add = (work) => {
      const due = new Promise((resolve) => later(resolve, Math.random() * longest));
      line.waiting++;
      line.last = Promise.all([line.last, due]).then(() => new Promise((resolve) => later(resolve)));
      line.last.then(() => (line.waiting--, work()));
    };
    return line;
  }

  // The shell's views, replies and events come late.
  const [messages, { onmessage }] = [queue(longestMs), qt.webChannelTransport];
  qt.webChannelTransport.onmessage = (message) => messages.add(() => onmessage(message));

  // React schedules passive effects, and renders that no click or key caused, through a message port.
  const [renders, { postMessage }] = [queue(longestMs / 2), MessagePort.prototype];
  MessagePort.prototype.postMessage = function (...parts) {
    renders.add(() => postMessage.apply(this, parts));
  };

  // A task of the lowest priority still comes after that work.
  const postTask = scheduler.postTask.bind(scheduler);
  scheduler.postTask = async (work, options) => {
    for (await postTask(() => {}, options); renders.waiting; await postTask(() => {}, options)) await renders.last;
    return work();
  };
};

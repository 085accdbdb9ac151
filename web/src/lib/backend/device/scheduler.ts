/** How long a message to ourselves may take before its channel is given up. */
const PATIENCE = 100;

/**
 * Runs Python's callbacks. In Safari's workers, Pyodide's own uses a timer even for those that are
 * due now, and a timer takes 4 ms. A message is prompt, but Safari's channels die without a word
 * when it suspends its network process, so a timer stands behind each.
 */
export function scheduler(): (callback: () => void, delay: number) => void {
  const due: (() => void)[] = [];
  let channel = open();
  let backstop: ReturnType<typeof setTimeout>;

  function open() {
    const opened = new MessageChannel();
    opened.port1.onmessage = runDue;
    return opened;
  }

  function runDue() {
    clearTimeout(backstop);
    for (const callback of due.splice(0)) callback();
  }

  function reopen() {
    channel.port1.close();
    channel = open();
    runDue();
  }

  return (callback, delay) => {
    if (delay > 0) setTimeout(callback, delay);
    else if (due.push(callback) === 1) {
      backstop = setTimeout(reopen, PATIENCE);
      channel.port2.postMessage(null);
    }
  };
}

import WebSocket from 'ws';

/**
 * Real sockets, over a network that misbehaves while `bad` is set. As on TCP, what arrives is in order: a
 * dropped message takes the rest of its direction with it, and neither end is told.
 */
export function badWifi(random) {
  const wifi = { bad: false, down: false, dropped: 0, repeated: 0, delayed: 0, cut: 0, Socket: undefined };
  const happens = (chance, count) => wifi.bad && random() < chance && ++wifi[count];

  function direction(deliver, cut) {
    let queue = Promise.resolve();
    let dead = false;
    return (message, copy = message) => {
      dead ||= wifi.down || happens(0.03, 'dropped');
      if (dead) return;
      if (happens(0.01, 'cut')) return ((dead = true), cut());
      const wait = happens(0.3, 'delayed') && random() * 20;
      if (wait) queue = queue.then(() => new Promise((resolve) => setTimeout(resolve, wait)));
      for (const each of copy && happens(0.15, 'repeated') ? [message, copy] : [message])
        queue = queue.then(() => deliver(each));
    };
  }

  wifi.Socket = class {
    static CONNECTING = 0;
    static OPEN = 1;
    static CLOSING = 2;
    static CLOSED = 3;

    constructor(url, protocol) {
      const real = (this.real = new WebSocket(url, protocol));
      const cut = () => real.terminate();
      const open = () => real.readyState === WebSocket.OPEN;
      const down = direction((data) => open() && this.onmessage?.({ data }), cut);
      this.up = direction((data) => open() && real.send(data), cut);
      real.onmessage = ({ data }) => down(data);
      for (const hook of ['onopen', 'onclose', 'onerror']) real[hook] = (event) => this[hook]?.(event);
    }

    get readyState() {
      return this.real.readyState;
    }

    /** A command is repeated as a second operation, which the server cannot know for a copy but by its input. */
    send(text) {
      const message = JSON.parse(text);
      const command = message.payload?.query?.startsWith('mutation');
      this.up(text, command ? JSON.stringify({ ...message, id: `${message.id}-again` }) : null);
    }

    close(code, reason) {
      this.real.close(code, reason);
    }
  };
  return wifi;
}

// One WebRTC data channel. Python writes and reads the descriptions; this only moves strings.

const KNOCK_EVERY = 2000;
// Half an hour of knocking, not counting any time for which the page is frozen.
const MOST_KNOCKS = 900;
// How long to look for addresses: at most, and for the siblings (IPv6, another server) of the
// first of the wanted kind.
const PATIENT = { atMost: 8000, stragglers: 700 };
const HURRIED = { atMost: 800, stragglers: 100 };

export class Link {
  #connection;
  #channel;
  #tell;
  /** @type {string[]} */
  #candidates = [];
  #foundation = 0;
  #knocks = 0;
  #knocking;
  #wanted;
  #gathering = PATIENT;

  /**
   * @param {string} servers The STUN and TURN servers to ask, as JSON.
   * @param {(event: "open" | "message" | "close", text: string) => void} tell
   */
  constructor(servers, tell) {
    this.#tell = tell;
    this.#wanted = /"turns?:/.test(servers) ? "relay" : /"stuns?:/.test(servers) ? "srflx" : "host";
    this.#connection = new RTCPeerConnection({ iceServers: JSON.parse(servers) });
    this.#channel = this.#connection.createDataChannel("table", { negotiated: true, id: 0 });
    this.#channel.onopen = () => this.#tell("open", "");
    // What is not text is passed on as an empty message, which no reader accepts.
    this.#channel.onmessage = ({ data }) =>
      this.#tell("message", typeof data === "string" ? data : "");
    // A connection that has "failed" may yet recover. Only the channel's closing is final.
    this.#channel.onclose = () => this.#tell("close", "");
    this.#knocking = setInterval(() => this.#knock(), KNOCK_EVERY);
  }

  /**
   * Take the other end's description.
   * @param {"offer" | "answer"} type
   * @param {string} sdp
   */
  async hear(type, sdp) {
    await this.#connection.setRemoteDescription({ type, sdp });
  }

  hurry() {
    this.#gathering = HURRIED;
  }

  /** This end's offer, or its answer if it has heard one, with the addresses found in time. */
  async describe() {
    const connection = this.#connection;
    const { atMost, stragglers } = this.#gathering;
    const gathered = new Promise((done) => {
      const late = new Promise((resolve) => setTimeout(resolve, atMost));
      setTimeout(done, PATIENT.atMost);
      connection.onicecandidate = ({ candidate }) => {
        if (!candidate) return done(null);
        if (candidate.type === this.#wanted) setTimeout(done, stragglers);
        late.then(done); // a hurry is no reason to go with no address at all
      };
    });
    await connection.setLocalDescription();
    await gathered;
    return connection.localDescription?.sdp ?? "";
  }

  /**
   * Try these addresses, now and whenever the link is not working.
   * @param {string} candidates One a line, without its foundation.
   */
  call(candidates) {
    this.#candidates = candidates.split("\n").filter(Boolean);
    this.#knock();
  }

  // A browser gives up on an address within seconds, long before a person has carried a reply
  // back. Under a new foundation the same address counts as new, and is tried afresh.
  #knock() {
    const connected = ["connected", "completed"].includes(this.#connection.iceConnectionState);
    const needed = this.#candidates.length && !(connected && this.#channel.readyState === "open");
    this.#knocks = needed ? this.#knocks + 1 : 0;
    if (this.#knocks > MOST_KNOCKS) return this.#tell("close", "");
    for (const line of needed ? this.#candidates : []) {
      const candidate = `candidate:${++this.#foundation} ${line}`;
      // An address that this browser cannot use is no reason to stop trying the others.
      this.#connection.addIceCandidate({ candidate, sdpMid: "0" }).catch(() => {});
    }
  }

  /** @param {string} text */
  send(text) {
    try {
      this.#channel.send(text);
    } catch {
      // The channel is closing, or its queue is full because nobody is reading.
      this.#channel.close();
    }
  }

  close() {
    clearInterval(this.#knocking);
    this.#tell = () => {};
    this.#connection.close();
  }
}

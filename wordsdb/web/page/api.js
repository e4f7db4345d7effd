// Asking the server.

const UNREACHABLE = "the server cannot be reached; check that wordsdb serve is still running";

export class Refusal extends Error {
  constructor(message, status) {
    super(message);
    this.isBadInput = status === 400;
    this.mayPass = !status || status >= 500;
  }
}

export async function ask(question, parameters, signal) {
  const query = new URLSearchParams(Object.entries(parameters).filter(([, value]) => value));
  const response = await fetch(`api/${question}?${query}`, { signal }).catch(() => {
    throw new Refusal(UNREACHABLE);
  });
  const body = await response.json().catch(() => null);
  if (response.ok && body) return body;
  const unreadable = `the server's answer could not be read (status ${response.status})`;
  throw body?.error ? new Refusal(body.error, response.status) : new Refusal(unreadable);
}

// Requests of which only the newest counts, so that a slow answer never overwrites a later one.
export class Newest {
  #controller = new AbortController();

  cancel() {
    this.#controller.abort();
  }

  async run(request, onAnswer, onRefusal) {
    this.cancel();
    const { signal } = (this.#controller = new AbortController());
    try {
      const answer = await request(signal);
      if (!signal.aborted) onAnswer(answer);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!signal.aborted) onRefusal(error);
    }
  }
}

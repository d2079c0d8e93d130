import { createStore } from "../store.ts";

/** A request that got no answer, which `<Unanswered>` offers to send again. */
export interface UnansweredRequest {
  key: string;
  error: unknown;
  decide: (retry: boolean) => void;
}

export const unansweredRequests = createStore<readonly UnansweredRequest[]>([]);

export const withdraw = (key: string): void =>
  unansweredRequests.set(unansweredRequests.get().filter((request) => request.key !== key));

export function offerRetry(request: UnansweredRequest): void {
  withdraw(request.key);
  unansweredRequests.set([...unansweredRequests.get(), request]);
}

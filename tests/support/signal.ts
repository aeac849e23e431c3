/** For a wait that nothing calls off. */
export const never: AbortSignal = new AbortController().signal;

/** Fetches Vega on first use. Calling it ahead of a run brings the first point forward. */
export const loadLiveView = (): Promise<typeof import("./live-view")> => import("./live-view");

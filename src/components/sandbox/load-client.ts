/** The client brings zod, the reducer and the statistics, none of which a page needs in order to be read. */
export const loadClient = () => import("./client");

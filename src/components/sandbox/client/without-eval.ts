import { config } from "zod";

// zod tries `new Function` when it builds a schema, which a strict content security policy reports.
config({ jitless: true });

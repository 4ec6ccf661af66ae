import { lazy } from "../../../ui/lazy.tsx";

export const LazyReview = lazy(async () => (await import("./review.tsx")).GameReview);

"""Makes what is derived from the source: Simplified Chinese, font subsets, TypeScript types and the pages."""

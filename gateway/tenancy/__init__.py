"""Each tenant's desk, built and kept in step with its folder, its shop and the other workers."""

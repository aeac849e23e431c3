// A run takes the machine's cores for itself, so files that run side by side would only wait for each other.
process.env.BENCHBOOK_TEST_LOCKS = `${process.pid}-`;

// Loaded into each server's process. It does nothing until it is asked what the process has used.
process.on('message', ({ collect }) => {
  // The second pass frees what the first one's finalizers let go of.
  if (collect) for (let pass = 0; pass < 2; pass++) globalThis.gc();
  const { user, system } = process.cpuUsage();
  const { heapUsed, external, rss } = process.memoryUsage();
  process.send({ cpu: user + system, held: heapUsed + external, rss });
});
process.on('disconnect', () => process.exit(1));
process.channel.unref();

process.on('exit', () => {
  process.getBuiltinModule('node:fs').writeFileSync(process.env.PEAK_FILE, String(process.resourceUsage().maxRSS));
});

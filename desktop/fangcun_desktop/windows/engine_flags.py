"""The flags that the web engine starts with."""

CHROMIUM_FLAGS = (
    # Software rendering is the cheapest for so small a scene, and no driver can break it.
    "--disable-gpu",
    # With no GPU process, nothing would ever be started from this spare process.
    "--no-unsandboxed-zygote",
    # The pages do no heavy computing, so V8's optimising compilers would only take memory.
    "--js-flags=--no-maglev,--no-turbofan,--optimize-for-size,--expose-gc",
    # Else the first pat starts an audio process, which outlives the sound.
    "--disable-features=AudioServiceOutOfProcess,MemoryCacheStrongReference",
)

//! Picks wider vector instructions at run time, where the default target lacks them.

/// Runs `work`, compiled for AVX2 if the processor has it. Only what is inlined into `work` gains.
#[inline(always)]
pub(crate) fn in_widest_lanes<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    #[allow(unsafe_code, reason = "the gain is in docs/benchmarks.md")]
    if std::is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        unsafe fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: the processor has AVX2, which is all that the function asks.
        return unsafe { with_avx2(work) };
    }
    work()
}

//! The fitter, through its public interface.

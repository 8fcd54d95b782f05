//! Triôdion, the Byzantine nine men's morris: rules, diagrams and an opponent.

//! Zatrikon, Byzantine chess on a ring: rules, diagrams and an opponent.

//! Tavla, the Byzantine three-dice backgammon: rules, diagrams and an opponent.

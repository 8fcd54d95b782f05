//! Records, search and perft shared by the Byzantine board games.

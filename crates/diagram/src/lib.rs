//! Scenes in millimetres, written as SVG, PNG, PDF and DXF.

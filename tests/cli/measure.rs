//! Reads lengths back out of finished files, sharing no code with their writers.

use std::io::Cursor;

pub(crate) type Run = Vec<[f64; 2]>;

/// The width and height of the box round some points.
pub(crate) fn extent<'a>(points: impl IntoIterator<Item = &'a [f64; 2]>) -> [f64; 2] {
    let points: Vec<_> = points.into_iter().collect();
    [0, 1].map(|axis| {
        let values = || points.iter().map(|point| point[axis]);
        values().fold(f64::MIN, f64::max) - values().fold(f64::MAX, f64::min)
    })
}

pub(crate) fn area(ring: &Run) -> f64 {
    sides(ring).map(|[a, b]| a[0] * b[1] - a[1] * b[0]).sum::<f64>().abs() / 2.0
}

pub(crate) fn sides(run: &Run) -> impl Iterator<Item = [[f64; 2]; 2]> {
    run.windows(2).map(|pair| [pair[0], pair[1]])
}

#[track_caller]
pub(crate) fn assert_near<const N: usize>(found: [f64; N], wanted: [f64; N], tolerance: f64) {
    assert!(found.iter().zip(wanted).all(|(a, b)| (a - b).abs() <= tolerance), "{found:?} is not {wanted:?}");
}

fn attribute<'a>(element: &'a str, name: &str) -> Option<&'a str> {
    element.split_once(&format!(" {name}=\""))?.1.split('"').next()
}

/// The straight-sided runs, in millimetres, of the paths whose markup holds `mark`. A closed run repeats its start.
pub(crate) fn svg_runs(svg: &str, mark: &str) -> Vec<Run> {
    let width: f64 = attribute(svg, "width").unwrap().strip_suffix("mm").unwrap().parse().unwrap();
    let units: f64 = attribute(svg, "viewBox").unwrap().split(' ').nth(2).unwrap().parse().unwrap();
    let point = |pair: &str| {
        let (x, y) = pair.split_once(' ').unwrap();
        [x, y].map(|value| value.parse::<f64>().unwrap() * width / units)
    };
    let run = |text: &str| {
        let mut points: Run = text.trim_end_matches('Z').split('L').map(point).collect();
        if text.ends_with('Z') {
            points.push(points[0]);
        }
        points
    };
    let paths = svg.lines().filter(|line| line.starts_with("<path d=") && line.contains(mark));
    let data = paths.filter_map(|path| attribute(path, "d")).filter(|data| !data.contains(['C', 'Q']));
    data.flat_map(|data| data.split('M').skip(1).map(run)).collect()
}

/// For each page of a PDF, the filled straight-sided runs in millimetres.
pub(crate) fn pdf_fills(pdf: &[u8]) -> Vec<Vec<Run>> {
    let starts =
        (0..pdf.len()).filter(|&at| pdf[at..].starts_with(b"stream\n")).map(|at| at + "stream\n".len());
    let streams = starts.filter_map(|at| miniz_oxide::inflate::decompress_to_vec_zlib(&pdf[at..]).ok());
    let texts = streams.map(|stream| String::from_utf8_lossy(&stream).into_owned());
    texts.filter(|text| text.starts_with('q')).map(|page| fills(&page)).collect()
}

fn fills(content: &str) -> Vec<Run> {
    let (mut filled, mut path, mut operands) = (Vec::new(), Vec::<Run>::new(), Vec::<f64>::new());
    for word in content.split_whitespace() {
        if let Ok(number) = word.parse() {
            operands.push(number);
            continue;
        }
        let point = || [operands[0], operands[1]].map(|points| points * 25.4 / 72.0);
        match (word, path.last_mut()) {
            ("m", _) => path.push(vec![point()]),
            ("l", Some(run)) => run.push(point()),
            ("h", Some(run)) => run.push(run[0]),
            ("f*" | "B*", _) => filled.append(&mut path),
            ("S" | "n", _) => path.clear(),
            ("cm", _) => assert_near([operands[0].hypot(operands[1])], [1.0], 1e-6),
            _ => {}
        }
        operands.clear();
    }
    filled
}

pub(crate) struct Bitmap {
    pub(crate) width: usize,
    pub(crate) pixels_per_mm: f64,
    pub(crate) pixels: Vec<[u8; 3]>,
}

impl Bitmap {
    pub(crate) fn new(png: &[u8]) -> Self {
        let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut bytes).unwrap();
        let info = reader.info();
        Self {
            width: info.width as usize,
            pixels_per_mm: f64::from(info.pixel_dims.unwrap().xppu) / 1000.0,
            pixels: bytes
                .chunks(info.bytes_per_pixel())
                .map(|pixel| [pixel[0], pixel[1], pixel[2]])
                .collect(),
        }
    }

    /// The width and height in pixels of the box round all that is dark.
    pub(crate) fn inked(&self) -> [f64; 2] {
        let is_dark =
            |at: usize| self.pixels.get(at).is_some_and(|pixel| pixel.iter().all(|&channel| channel < 150));
        // Where several pieces meet on the border, their smoothed edges add up to darken a pixel or two.
        let is_in_line =
            |at: usize| [1, self.width].iter().any(|step| (0..20).all(|nth| is_dark(at + nth * step)));
        let dark = (0..self.pixels.len()).filter(|&at| is_in_line(at));
        let points: Run = dark.map(|at| [(at % self.width) as f64, (at / self.width) as f64]).collect();
        extent(&points).map(|pixels| pixels + 1.0)
    }
}

/// The width and height of the box round the ends of each path's lines and curves, in an SVG in millimetres.
pub(crate) fn svg_extents(svg: &str) -> Vec<[f64; 2]> {
    let end = |step: &str| {
        let numbers = Vec::from_iter(step.split(' ').filter_map(|number| number.parse::<f64>().ok()));
        numbers.last_chunk::<2>().copied()
    };
    let data =
        svg.lines().filter(|line| line.starts_with("<path d=")).filter_map(|path| attribute(path, "d"));
    data.map(|data| extent(&Vec::from_iter(data.split(char::is_alphabetic).filter_map(end)))).collect()
}

/// A line of text in an SVG.
#[derive(Debug)]
pub(crate) struct Lettering {
    pub(crate) words: String,
    /// The left end of its baseline.
    pub(crate) at: [f64; 2],
    pub(crate) points: f64,
    pub(crate) is_upright: bool,
}

pub(crate) fn svg_texts(svg: &str) -> Vec<Lettering> {
    let lettering = |line: &str| {
        let matrix = line.split_once("matrix(")?.1.split(')').next()?;
        let matrix = Vec::from_iter(matrix.split(' ').map(|number| number.parse::<f64>().unwrap()));
        let words = line.split_once("</text>")?.0.rsplit('>').next()?.to_owned();
        let points = matrix[0].hypot(matrix[1]) * 2048.0 * 72.0 / 25.4;
        Some(Lettering { words, at: [matrix[4], matrix[5]], points, is_upright: matrix[0] > 0.0 })
    };
    svg.lines().filter_map(lettering).collect()
}

/// The polylines on a layer of a DXF file.
pub(crate) fn dxf_runs(dxf: &str, layer: &str) -> Vec<Run> {
    let flat = Vec::from_iter(dxf.split_whitespace()).join(" ");
    let point = |vertex: &str| {
        let fields = Vec::from_iter(vertex.split(' '));
        [fields[3], fields[5]].map(|value| value.parse::<f64>().unwrap())
    };
    let lines = flat.split("POLYLINE 8 ").skip(1).filter(|line| line.starts_with(layer));
    lines.map(|line| line.split("VERTEX ").skip(1).map(point).collect()).collect()
}

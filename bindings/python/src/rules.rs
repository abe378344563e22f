//! `Rules`, and the `rules` argument that every question takes.

use std::{
    hash::{Hash, Hasher},
    path::PathBuf,
    sync::Arc,
};

use hupai::records::{self, is_path, read_rule_file};
use pyo3::{
    IntoPyObjectExt,
    exceptions::PyTypeError,
    prelude::*,
    types::{PyBytes, PyDict, PyString, PyTuple},
};

use crate::{
    answers::answer,
    convert::{Object, parsed, raised, refused, tiles},
    stored::{self, IsFormat1},
};

pub type Switches<'py> = Bound<'py, PyDict>;

const SWITCHES: [&str; 3] = ["void", "wild", "fifth_copy"];

/// A rule set with its switches. `rules` is a built-in name, the path of a rule file, its bytes, or other `Rules`.
#[pyclass(frozen, eq, hash, module = "hupai")]
#[derive(Clone)]
pub struct Rules {
    pub rules: hupai::Rules,
    file: Option<Arc<Source>>,
    is_format_1: IsFormat1,
}

/// Files that say the same give equal rules.
impl PartialEq for Rules {
    fn eq(&self, other: &Rules) -> bool {
        self.rules == other.rules
    }
}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.rules.hash(state);
    }
}

/// A rule file, kept for pickling.
struct Source {
    bytes: Box<[u8]>,
    /// With the switches that it gives.
    rules: hupai::Rules,
}

impl Rules {
    fn of(rules: hupai::Rules, file: Option<Arc<Source>>) -> Rules {
        Rules { rules, file, is_format_1: IsFormat1::default() }
    }

    /// What they allowed when they were stored, if that was more.
    pub fn as_stored(&self) -> Option<Rules> {
        let is_built_in_and_old = self.file.is_none() && self.is_format_1.get();
        let rules = is_built_in_and_old.then(|| stored::with_called_runs(self.rules))??;
        Some(Rules { rules, ..self.clone() })
    }

    /// What a question's `rules` and `**switches` stand for.
    pub fn asked(
        py: Python<'_>,
        rules: Option<&Object<'_>>,
        switches: Option<&Switches<'_>>,
    ) -> PyResult<Rules> {
        let Some(switches) = switches else {
            return rules.map_or(Ok(Rules::of(hupai::Rules::default(), None)), Rules::find);
        };
        let is_switch = |key: &Object<'_>| key.extract().is_ok_and(|key: &str| SWITCHES.contains(&key));
        if let Some(key) = switches.keys().iter().find(|key| !is_switch(key)) {
            return Err(PyTypeError::new_err(format!("got an unexpected keyword argument {}", key.repr()?)));
        }
        Rules::find(&py.get_type::<Rules>().call((rules,), Some(switches))?)
    }

    fn find(rules: &Object<'_>) -> PyResult<Rules> {
        if let Ok(name) = rules.cast::<PyString>() {
            let name = name.to_str()?;
            match name.parse() {
                Ok(rules) => return Ok(Rules::of(rules, None)),
                Err(error) if !is_path(name) => return Err(refused(error)),
                Err(_) => {}
            }
        } else if let Ok(rules) = rules.cast::<Rules>() {
            return Ok(rules.get().clone());
        } else if let Ok(bytes) = rules.cast::<PyBytes>() {
            return Rules::compile(rules.py(), bytes.as_bytes());
        }
        let path = rules.extract::<PathBuf>()?;
        let bytes = read_rule_file(&path)
            .map_err(|error| std::io::Error::new(error.kind(), format!("{path:?}: {error}")))?;
        Rules::compile(rules.py(), &bytes)
    }

    fn compile(py: Python<'_>, bytes: &[u8]) -> PyResult<Rules> {
        let rules = py.detach(|| records::compile(bytes)).map_err(refused)?;
        Ok(Rules::of(rules, Some(Arc::new(Source { bytes: bytes.into(), rules }))))
    }

    /// Those that differ from what its name or its file gives.
    fn switches<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let given = self.file.as_ref().map(|file| file.rules).unwrap_or_default();
        let (records::Switches { void, wild, fifth_copy }, switches) =
            (records::Switches::between(given, self.rules), PyDict::new(py));
        void.map_or(Ok(()), |suit| switches.set_item("void", suit.to_string()))?;
        wild.map_or(Ok(()), |kinds| switches.set_item("wild", kinds.to_string()))?;
        fifth_copy.map_or(Ok(()), |is_on| switches.set_item("fifth_copy", is_on))?;
        Ok(switches)
    }

    /// Its name and its switches, as arguments in Python source. A rule file's name is in angle brackets.
    pub fn arguments(&self, py: Python<'_>) -> PyResult<String> {
        let name = PyString::new(py, self.name()).repr()?;
        let name = if self.file.is_some() { format!("<file {name}>") } else { name.to_string() };
        self.switches(py)?
            .iter()
            .try_fold(name, |text, (key, value)| Ok(format!("{text}, {key}={}", value.repr()?)))
    }
}

#[pymethods]
impl Rules {
    #[new]
    #[pyo3(signature = (rules = None, *, void = None, wild = None, fifth_copy = None))]
    fn new(
        py: Python<'_>,
        rules: Option<&Object<'_>>,
        void: Option<&str>,
        wild: Option<&Object<'_>>,
        fifth_copy: Option<bool>,
    ) -> PyResult<Rules> {
        let Rules { rules, file, .. } = Rules::asked(py, rules, None)?;
        let wild = wild.map(|wild| tiles(wild)?.wild().map_err(raised)).transpose()?;
        let switches = records::Switches { void: void.map(parsed).transpose()?, wild, fifth_copy };
        Ok(Rules { rules: switches.on(rules).map_err(raised)?, file, is_format_1: IsFormat1::new(true) })
    }

    #[pyo3(signature = (*_arguments, **_switches))]
    fn __init__(&self, _arguments: &Bound<'_, PyTuple>, _switches: Option<&Switches<'_>>) {
        self.is_format_1.clear();
    }

    #[getter]
    fn name(&self) -> &'static str {
        self.rules.name()
    }

    /// The kinds in play.
    #[getter]
    fn kinds<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        answer(py, self.rules.kinds())
    }

    /// The forms that win.
    #[getter]
    fn forms<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        answer(py, records::Value::tuple(self.rules.forms()))
    }

    /// The tiles in a win.
    #[getter]
    fn win_size(&self) -> usize {
        self.rules.win_size()
    }

    /// The suit that a win must lack.
    #[getter]
    fn void(&self) -> Option<String> {
        self.rules.void().map(|suit| suit.to_string())
    }

    /// The kinds that stand for any tile.
    #[getter]
    fn wild<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        answer(py, self.rules.wild())
    }

    /// Whether a win may have more than four copies of a kind.
    #[getter]
    fn fifth_copy(&self) -> bool {
        self.rules.has_fifth_copy()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("Rules({})", self.arguments(py)?))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let file = self.file.as_ref().map(|file| PyBytes::new(py, &file.bytes).into_any());
        let rules = (file.unwrap_or_else(|| PyString::new(py, self.name()).into_any()),);
        let (class, switches) = (py.get_type::<Rules>(), self.switches(py)?);
        if self.is_format_1.get() {
            // They stay in that format, since a hand may need what they allowed.
            return (py.import("copyreg")?.getattr("__newobj_ex__")?, (class, rules, switches))
                .into_bound_py_any(py);
        }
        (py.import("functools")?.getattr("partial")?.call((class,), Some(&switches))?, rules)
            .into_bound_py_any(py)
    }
}

//! `Rules`, and the `rules` argument that every question takes.

use std::{path::PathBuf, sync::Arc};

use hupai::{
    front_end::{is_path, read_rule_file},
    generator::RuleFile,
};
use pyo3::{
    IntoPyObjectExt,
    exceptions::PyTypeError,
    prelude::*,
    sync::PyOnceLock,
    types::{PyBytes, PyDict, PyString, PyTuple},
};

use crate::convert::{Object, Tiles, names, parsed, refused};

pub type Switches<'py> = Bound<'py, PyDict>;

const SWITCHES: [&str; 3] = ["void", "wild", "fifth_copy"];

/// A rule set with its switches. `rules` is a built-in name, the path of a rule file, its bytes, or other `Rules`.
#[pyclass(frozen, eq, hash, module = "hupai")]
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Rules {
    pub rules: hupai::Rules,
    file: Option<Arc<Source>>,
}

/// A rule file, kept for pickling.
#[derive(PartialEq, Eq, Hash)]
struct Source {
    bytes: Box<[u8]>,
    /// With the switches that it gives.
    rules: hupai::Rules,
}

impl Rules {
    /// What a question's `rules` and `**switches` stand for.
    pub fn asked(
        py: Python<'_>,
        rules: Option<&Object<'_>>,
        switches: Option<&Switches<'_>>,
    ) -> PyResult<Rules> {
        let Some(switches) = switches else {
            return rules.map_or(Ok(Rules { rules: hupai::Rules::default(), file: None }), Rules::find);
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
                Ok(rules) => return Ok(Rules { rules, file: None }),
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

    /// Tables are never freed, so each file is compiled once. That also makes the rules of equal files equal.
    ///
    /// No lock is held meanwhile, so that other threads and forked children go on. Of two that compile one file at
    /// once, both get the first to finish.
    fn compile(py: Python<'_>, bytes: &[u8]) -> PyResult<Rules> {
        static COMPILED: PyOnceLock<Py<PyDict>> = PyOnceLock::new();
        let compiled = COMPILED.get_or_init(py, || PyDict::new(py).unbind()).bind(py);
        if let Some(rules) = compiled.get_item(bytes)? {
            return Rules::find(&rules);
        }
        let rules = py.detach(|| RuleFile::from_bytes(bytes)?.compile()).map_err(refused)?;
        let file = Some(Arc::new(Source { bytes: bytes.into(), rules }));
        Rules::find(&compiled.call_method1("setdefault", (bytes, Rules { rules, file }))?)
    }

    /// Those that differ from what its name or its file gives.
    fn switches<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (switches, given) =
            (PyDict::new(py), self.file.as_ref().map(|file| file.rules).unwrap_or_default());
        self.void().map_or(Ok(()), |suit| switches.set_item("void", suit))?;
        if self.rules.wild() != given.wild() {
            switches.set_item("wild", self.rules.wild().to_string())?;
        }
        if self.fifth_copy() != given.has_fifth_copy() {
            switches.set_item("fifth_copy", self.fifth_copy())?;
        }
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
        let Rules { mut rules, file } = Rules::asked(py, rules, None)?;
        if let Some(suit) = void {
            rules = rules.with_void(parsed(suit)?).map_err(refused)?;
        }
        if wild.is_some() {
            rules = rules.with_wild(Tiles::kinds("wild", wild)?).map_err(refused)?;
        }
        rules = match fifth_copy {
            Some(true) => rules.with_fifth_copy().map_err(refused)?,
            Some(false) => rules.without_fifth_copy(),
            None => rules,
        };
        Ok(Rules { rules, file })
    }

    #[getter]
    fn name(&self) -> &'static str {
        self.rules.name()
    }

    /// The kinds in play.
    #[getter]
    fn kinds<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        names(py, self.rules.kinds())
    }

    /// The forms that win.
    #[getter]
    fn forms<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        names(py, self.rules.forms().map(|form| form.name()))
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
    fn wild<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        names(py, self.rules.wild())
    }

    /// Whether a win may have more than four copies of a kind.
    #[getter]
    fn fifth_copy(&self) -> bool {
        self.rules.has_fifth_copy()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("Rules({})", self.arguments(py)?))
    }

    fn __getnewargs_ex__<'py>(&self, py: Python<'py>) -> PyResult<((Object<'py>,), Bound<'py, PyDict>)> {
        let file = self.file.as_ref().map(|file| PyBytes::new(py, &file.bytes).into_any());
        Ok(((file.unwrap_or_else(|| PyString::new(py, self.name()).into_any()),), self.switches(py)?))
    }

    /// Pickle protocols 0 and 1 do not ask for `__getnewargs_ex__`.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let (make, (rules, switches)) =
            (py.import("copyreg")?.getattr("__newobj_ex__")?, self.__getnewargs_ex__(py)?);
        (make, (py.get_type::<Rules>(), rules, switches)).into_bound_py_any(py)
    }
}

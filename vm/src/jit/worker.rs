//! Compiles one region at a time, on a thread of its own if a core is spare.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, Scope};

use super::plan::{Counters, Region};
use super::raw::{Code, Compiler, Glue};
use super::stop::Stop;
use super::translate::{Setting, translate};

/// A sweep has one on each core already.
static RUNS: AtomicUsize = AtomicUsize::new(0);

pub(super) struct Job {
    pub region: Region,
    pub counters: Counters,
    /// The place of those in the context.
    pub first_counter: usize,
}

pub(super) enum Done {
    /// Comes before the first region.
    Glue(Glue),
    Compiled(Job, Code, Vec<Stop>),
    Refused(Job),
    /// Nothing can be compiled on this host.
    Unavailable,
}

/// Sends what it makes to `done`.
struct Workshop<'a> {
    setting: &'a Setting<'a>,
    compiler: Option<Compiler>,
    done: Sender<Done>,
}

impl Workshop<'_> {
    fn work(&mut self, job: Job) {
        let done = self.compile(job).unwrap_or(Done::Unavailable);
        // The run may have ended.
        _ = self.done.send(done);
    }

    fn compile(&mut self, job: Job) -> Option<Done> {
        if self.compiler.is_none() {
            let mut compiler = Compiler::new()?;
            let glue = compiler.glue(self.setting.image.has_caches())?;
            self.done.send(Done::Glue(glue)).ok()?;
            self.compiler = Some(compiler);
        }
        let compiler = self.compiler.as_mut()?;
        let host = compiler.host_convention();
        let compiled = translate(self.setting, host, &job.region, &job.counters, job.first_counter)
            .and_then(|(translation, stops)| Some((compiler.compile(translation)?, stops)));
        Some(match compiled {
            Some((code, stops)) => Done::Compiled(job, code, stops),
            None => Done::Refused(job),
        })
    }
}

pub(super) struct Worker<'scope, 'a> {
    /// Where a thread may be started, until the first job.
    scope: Option<&'scope Scope<'scope, 'a>>,
    here: Workshop<'a>,
    thread: Option<Sender<Job>>,
    done: Receiver<Done>,
}

impl<'scope, 'a> Worker<'scope, 'a> {
    /// Without a `scope`, each job is done at once.
    pub fn new(setting: &'a Setting<'a>, scope: Option<&'scope Scope<'scope, 'a>>) -> Self {
        RUNS.fetch_add(1, Ordering::Relaxed);
        let (sender, done) = channel();
        Self { scope, here: Workshop { setting, compiler: None, done: sender }, thread: None, done }
    }

    pub fn submit(&mut self, job: Job) {
        if let Some(scope) = self.scope.take()
            && thread::available_parallelism().map_or(1, NonZero::get)
                > RUNS.load(Ordering::Relaxed)
        {
            let (sender, jobs) = channel();
            let (setting, done) = (self.here.setting, self.here.done.clone());
            let work = move || {
                let mut workshop = Workshop { setting, compiler: None, done };
                jobs.into_iter().for_each(|job| workshop.work(job))
            };
            self.thread = thread::Builder::new().spawn_scoped(scope, work).ok().map(|_| sender);
        }
        match &self.thread {
            // If the thread has panicked, its scope says so.
            Some(thread) => _ = thread.send(job),
            None => self.here.work(job),
        }
    }

    pub fn finished(&self) -> Option<Done> {
        self.done.try_recv().ok()
    }
}

impl Drop for Worker<'_, '_> {
    fn drop(&mut self) {
        RUNS.fetch_sub(1, Ordering::Relaxed);
    }
}

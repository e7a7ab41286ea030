//! The order in which one worker gets its requests, and what follows a crash.

use std::collections::VecDeque;

/// After this many crashes or timeouts, no worker starts until the count is reset.
pub const MAX_CRASH_COUNT: u32 = 3;

/// A worker has one job at a time. Times are in milliseconds.
pub struct RequestQueue<Job> {
    /// With its start time.
    running: Option<(Job, f64)>,
    waiting: VecDeque<Job>,
    crash_count: u32,
}

impl<Job> Default for RequestQueue<Job> {
    fn default() -> Self {
        RequestQueue { running: None, waiting: VecDeque::new(), crash_count: 0 }
    }
}

impl<Job> RequestQueue<Job> {
    pub fn push(&mut self, job: Job) {
        self.waiting.push_back(job);
    }

    pub fn get_job_count(&self) -> usize {
        self.waiting.len() + usize::from(self.running.is_some())
    }

    pub fn get_running(&self) -> Option<&Job> {
        self.running.as_ref().map(|(job, _)| job)
    }

    pub fn get_crash_count(&self) -> u32 {
        self.crash_count
    }

    pub fn has_given_up(&self) -> bool {
        self.crash_count >= MAX_CRASH_COUNT
    }

    pub fn reset_crash_count(&mut self) {
        self.crash_count = 0;
    }

    /// Doubles with each crash, in case the device is only slow.
    pub fn scale_timeout(&self, timeout_seconds: u32) -> u32 {
        timeout_seconds << self.crash_count.min(MAX_CRASH_COUNT)
    }

    /// Returns whether a waiting job has become the running one.
    pub fn start_next(&mut self, now: f64) -> bool {
        if self.running.is_some() || self.has_given_up() {
            return false;
        }
        self.running = self.waiting.pop_front().map(|job| (job, now));
        self.running.is_some()
    }

    pub fn finish(&mut self) -> Option<Job> {
        self.running.take().map(|(job, _)| job)
    }

    /// Returns the job that fails with the worker. Waiting jobs go to its replacement.
    pub fn record_crash(&mut self) -> Option<Job> {
        self.crash_count += 1;
        self.finish()
    }

    /// The jobs that no worker will take.
    pub fn take_rejected(&mut self) -> Vec<Job> {
        if self.has_given_up() { self.waiting.drain(..).collect() } else { Vec::new() }
    }

    /// Removes the running job if it started before `deadline` and may be cancelled.
    pub fn cancel_stale(&mut self, deadline: f64, is_cancellable: fn(&Job) -> bool) -> Option<Job> {
        let is_stale =
            |(job, started_at): &mut (Job, f64)| *started_at < deadline && is_cancellable(job);
        self.running.take_if(is_stale).map(|(job, _)| job)
    }
}

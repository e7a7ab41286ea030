use noisebook_rpc::{Dispatcher, MAX_CRASH_COUNT, Request, RequestQueue, decode, encode};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct Add(u32, u32);

impl Request for Add {
    type Response = u32;
    const METHOD: &'static str = "add";
    const TIMEOUT_SECONDS: u32 = 1;
}

#[derive(Serialize, Deserialize)]
struct Repeat(String);

impl Request for Repeat {
    type Response = String;
    const METHOD: &'static str = "repeat";
    const TIMEOUT_SECONDS: u32 = 1;
}

fn call<R: Request>(request: &R) -> R::Response {
    let body = encode(request);
    let mut dispatcher = Dispatcher::new(R::METHOD, &body);
    dispatcher.on(|Add(first, second)| first + second);
    dispatcher.on(|Repeat(text)| text.repeat(2));
    decode(&dispatcher.finish())
}

#[test]
fn each_request_reaches_its_handler() {
    assert_eq!((call(&Add(2, 3)), call(&Repeat("ab".into()))), (5, "abab".into()));
}

fn create_queue(jobs: &str) -> RequestQueue<char> {
    let mut queue = RequestQueue::default();
    jobs.chars().for_each(|job| queue.push(job));
    queue
}

#[test]
fn jobs_run_one_at_a_time_in_order() {
    let mut queue = create_queue("ab");
    assert_eq!([queue.start_next(0.0), queue.start_next(0.0)], [true, false]);
    assert_eq!(queue.finish(), Some('a'));
    assert!(queue.start_next(0.0));
    assert_eq!((queue.get_running(), queue.get_job_count()), (Some(&'b'), 1));
}

#[test]
fn each_crash_fails_one_job_and_doubles_the_timeout_until_the_queue_gives_up() {
    let mut queue = create_queue("abcde");
    for (expected_job, expected_timeout) in ['a', 'b', 'c'].into_iter().zip([4, 8, 16]) {
        assert_eq!(queue.take_rejected(), []);
        assert!(queue.start_next(0.0));
        assert_eq!(queue.scale_timeout(4), expected_timeout);
        assert_eq!(queue.record_crash(), Some(expected_job));
    }
    assert_eq!(queue.get_crash_count(), MAX_CRASH_COUNT);
    assert!(!queue.start_next(0.0));
    assert_eq!(queue.take_rejected(), ['d', 'e']);

    queue.reset_crash_count();
    queue.push('f');
    assert!(queue.start_next(0.0));
}

#[test]
fn only_an_old_cancellable_job_is_cancelled() {
    let mut queue = create_queue("a");
    queue.start_next(100.0);
    assert_eq!(queue.cancel_stale(50.0, |_| true), None);
    assert_eq!(queue.cancel_stale(150.0, |_| false), None);
    assert_eq!(queue.cancel_stale(150.0, |_| true), Some('a'));
    assert_eq!((queue.get_job_count(), queue.get_crash_count()), (0, 0));
}

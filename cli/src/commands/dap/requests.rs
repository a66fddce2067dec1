//! From a request to its answer, and the events of a program that has moved.

use std::sync::atomic::Ordering;

use serde_json::{Value, json};
use tvm_vm::Outcome;

use super::adapter::Adapter;
use super::wire::{Answer, Request, announce, respond};
use crate::debugger::{INTERRUPTED, Reason};

/// A program has one thread.
const THREAD: u32 = 1;

impl Adapter<'_, '_, '_> {
    /// One that `is_answered` came before the program, and is only carried out.
    pub fn serve(&mut self, request: &Request, is_answered: bool) {
        let by_packets = request.arguments["granularity"] == "instruction";
        let movement = match request.command.as_str() {
            "configurationDone" if self.stops_on_entry => Some("start"),
            "configurationDone" => Some("run"),
            "continue" => Some("continue"),
            "next" => Some(if by_packets { "nexti" } else { "next" }),
            "stepIn" => Some(if by_packets { "stepi" } else { "step" }),
            "stepOut" => Some("finish"),
            "stepBack" => Some(if by_packets { "reverse-stepi" } else { "reverse-next" }),
            "reverseContinue" => Some("reverse-continue"),
            _ => None,
        };
        let time = self.debugger.session.time();
        let answer = movement.map_or_else(
            || self.answer(&request.command, &request.arguments),
            |_| Ok(json!({"allThreadsContinued": true})),
        );
        match (is_answered, answer) {
            (false, answer) => respond(request, answer),
            (true, answer) => {
                let now_known =
                    answer.iter().flat_map(|body| body["breakpoints"].as_array()).flatten();
                now_known.for_each(|breakpoint| {
                    announce("breakpoint", json!({"reason": "new", "breakpoint": breakpoint}))
                });
            }
        }
        if let Some(command) = movement {
            // A trap would only come again.
            let has_failed = self.debugger.session.has_trapped() && command == "continue";
            let reply = self
                .debugger
                .carry_out("frame 0")
                .and_then(|_| self.debugger.carry_out(command))
                .unwrap_or_default();
            for line in reply.lines().filter(|line| {
                line.starts_with("Value returned") || line.starts_with("The program")
            }) {
                announce("output", json!({"category": "console", "output": format!("{line}\n")}));
            }
            self.announce_stop(command == "start", has_failed);
        } else if self.debugger.session.time() != time {
            self.announce_stop(false, false);
        }
    }

    fn answer(&mut self, command: &str, arguments: &Value) -> Answer {
        match command {
            "setBreakpoints" | "setFunctionBreakpoints" | "setInstructionBreakpoints" => {
                self.set_breakpoints(command, arguments)
            }
            "setExceptionBreakpoints" => Ok(json!({})),
            "threads" => {
                let name = self.debugger.session.unit().machine.to_string();
                Ok(json!({"threads": [{"id": THREAD, "name": name}]}))
            }
            "stackTrace" => self.stack_trace(arguments),
            "disassemble" => self.disassemble(arguments),
            "scopes" => self.scopes(arguments),
            "variables" => self.variables(arguments),
            "setVariable" => self.set_variable(arguments),
            "evaluate" => self.evaluate(arguments),
            // It has stopped the movement before it, if there was one.
            "pause" => {
                INTERRUPTED.store(false, Ordering::Relaxed);
                Ok(json!({}))
            }
            "terminate" => {
                announce("terminated", json!({}));
                Ok(json!({}))
            }
            "disconnect" => self.debugger.carry_out("quit").map(|_| json!({})),
            _ => Err(format!("tvm does not serve `{command}`")),
        }
    }

    fn announce_stop(&mut self, is_entry: bool, has_failed: bool) {
        self.containers.clear();
        _ = self.debugger.session.flush();
        let stopped = |reason: &str, more: Value| {
            let mut body = more;
            (body["reason"], body["threadId"], body["allThreadsStopped"]) =
                (reason.into(), THREAD.into(), true.into());
            announce("stopped", body);
        };
        let status = match (self.debugger.session.outcome().ok().flatten(), self.debugger.reason) {
            (Some(Outcome::Trap(trap)), _) if !has_failed => {
                return stopped("exception", json!({"text": trap.cause.to_string()}));
            }
            (Some(Outcome::Exit(status)), _) => status,
            (Some(Outcome::Abort), _) => Outcome::Abort.status().into(),
            (Some(_), _) => 1,
            (None, Reason::Breakpoint(number)) => {
                return stopped("breakpoint", json!({"hitBreakpointIds": [number]}));
            }
            (None, Reason::Watchpoint(_)) => return stopped("data breakpoint", json!({})),
            (None, Reason::Interrupted) => return stopped("pause", json!({})),
            (None, Reason::Done) => {
                return stopped(if is_entry { "entry" } else { "step" }, json!({}));
            }
        };
        announce("exited", json!({"exitCode": status}));
        announce("terminated", json!({}));
    }
}

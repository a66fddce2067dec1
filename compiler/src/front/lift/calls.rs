//! Lifts parameters, calls and returns.

use tvm_isa::internal::{self as isa, Class};

use super::boundary::{Listed, Queues};
use super::lifter::{Attempt, Lifter};
use super::operands::Reading;
use super::passage::{Lists, Route};
use super::plan::Convention;
use super::prototypes;
use super::signature::Signature;
use super::stack::Reach;
use super::text::classes;
use crate::front::legalize::{Pointer, Scalar};
use crate::mir::{Address, Base, Callee, Operand, Reg};

fn classes_of(listed: &[Listed]) -> Vec<Class> {
    listed.iter().map(|value| value.class).collect()
}

impl Lifter<'_> {
    /// A place in the mailbox.
    fn letter(&self, offset: u32) -> Pointer {
        Pointer::new(Address::new(Base::Symbol(self.passage.plan.mailbox), offset as i32))
    }

    /// In the kept convention, gives the registers for `values`, and posts the rest.
    fn send(&mut self, values: &[Listed]) -> Vec<Reg> {
        let mut registers = Vec::new();
        for (listed, routes) in values.iter().zip(self.passage.routes(&classes_of(values))) {
            let value = &listed.value;
            let parts = value.parts.iter().copied().chain(std::iter::repeat(Operand::Int(0)));
            for (part, route) in parts.zip(routes) {
                let part = self.part_of(value, part);
                match route {
                    Route::Register => registers.extend(self.in_native_registers(&part)),
                    Route::Mailbox(offset) => self.emit.store(self.letter(offset), &part),
                }
            }
        }
        registers
    }

    fn part_of(&self, whole: &Scalar, part: Operand) -> Scalar {
        let bits = if whole.class == Class::Int { self.emit.word_bits() } else { whole.bits };
        Scalar { bits, class: whole.class, parts: [part].into_iter().collect() }
    }

    /// In the kept convention, takes a list of `classes`. `arrive` gives those in registers.
    fn receive(
        &mut self,
        classes: &[Class],
        arrive: impl FnOnce(&mut Self, &[Class]) -> Vec<Reg>,
    ) -> Vec<Listed> {
        let routes = self.passage.routes(classes);
        let mut in_registers = Vec::new();
        for (&class, routes) in classes.iter().zip(&routes) {
            let count = routes.iter().filter(|&&route| route == Route::Register).count();
            in_registers.extend(vec![class; count]);
        }
        let (mut registers, mut listed) = (arrive(self, &in_registers).into_iter(), Vec::new());
        for (&class, routes) in classes.iter().zip(routes) {
            let mut value = self.shape(class);
            let shape = self.part_of(&value, value.low());
            for (part, route) in value.parts.iter_mut().zip(routes) {
                *part = match route {
                    Route::Register => registers.next().expect("each has arrived").into(),
                    Route::Mailbox(offset) => self.emit.load(self.letter(offset), &shape).low(),
                };
            }
            listed.push(Listed { class, value, known: None });
        }
        listed
    }

    /// Where the text has its own stack arguments and results.
    fn incoming(&self) -> Address {
        self.stack.byte(self.stack.frame_bytes)
    }

    pub fn parameters(&mut self) -> Attempt {
        let classes: Vec<_> =
            self.source.parameters.iter().map(|register| register.class()).collect();
        let arrived = match self.convention.clone() {
            Convention::Kept => self.receive(&classes, |lifter, classes| {
                let (registers, _) = lifter.emit.builder.enter(classes);
                registers
            }),
            Convention::Converted(signature) => {
                self.stack.incoming = self.incoming_for(&signature)?;
                let (registers, _) = self
                    .emit
                    .builder
                    .enter(&self.passage.to.lay_out(&signature.parameters).classes());
                self.import(&signature.parameters, &registers, self.incoming())?
            }
        };
        let mut arrived = Queues::new(&arrived);
        for &parameter in &self.source.parameters {
            let missing = || format!("the call from outside passes nothing for `{parameter}`");
            self.assign(parameter, &arrived.take(parameter.class()).ok_or_else(missing)?.value);
        }
        Ok(())
    }

    fn callee(&mut self, callee: isa::Callee, address: Option<&Scalar>) -> Callee {
        match callee {
            isa::Callee::Direct(symbol) => {
                let name = self.passage.input.symbols.name(symbol);
                self.emit.builder.function.returns_twice |= prototypes::returns_twice(&name);
                Callee::Direct(symbol)
            }
            isa::Callee::Indirect(_) => Callee::Indirect(
                self.emit.in_word(address.expect("an indirect call reads a register")),
            ),
        }
    }

    /// A call that lists more than the named arguments is kept only if the rest stay as they are.
    fn convention_of(&self, callee: isa::Callee, lists: &Lists) -> Attempt<Convention> {
        let (passage, convention) = (self.passage, self.passage.convention(callee, lists)?);
        let declared = match callee {
            isa::Callee::Direct(id) if !self.text.definitions.contains_key(&id) => {
                passage.declared(id)
            }
            _ => None,
        };
        let has_f64 = |machine: &isa::Description| machine.has(Class::F64);
        let stay = passage.from.word() == passage.to.word()
            && (has_f64(passage.from.machine) || !has_f64(passage.to.machine))
            && passage.routes(&lists.arguments).iter().all(|routes| routes == &[Route::Register]);
        let lists_more = |signature: &Signature| {
            passage.from.lay_out(&signature.parameters).listed().count() < lists.arguments.len()
        };
        Ok(match declared {
            Some(signature) if signature.is_variadic && !stay && lists_more(&signature) => {
                Convention::Converted(signature)
            }
            _ => convention,
        })
    }

    fn call_kept(
        &mut self,
        callee: Callee,
        arguments: &[Listed],
        results: &[Class],
    ) -> Vec<Listed> {
        let registers = self.send(arguments);
        self.receive(results, |lifter, classes| {
            lifter.emit.builder.call(callee, &registers, classes)
        })
    }

    pub fn call(
        &mut self,
        call: &isa::Call,
        arguments: &[Listed],
        address: Option<&Scalar>,
        reading: Reading,
    ) -> Attempt {
        let lists = Lists {
            arguments: classes_of(arguments),
            results: classes(&call.results),
            may_use_stack: self.sp != Some(0) || self.stack.stores_arguments_in_frame,
        };
        let callee = self.callee(call.callee, address);
        let results = match self.convention_of(call.callee, &lists)? {
            Convention::Kept => self.call_kept(callee, arguments, &lists.results),
            Convention::Converted(signature) => {
                self.call_converted(callee, &signature, arguments, Address::new(Base::Sp, 0))?
            }
        };
        let mut results = Queues::new(&results);
        for (result, &class) in call.results.iter().zip(&lists.results) {
            let value =
                results.take(class).map_or_else(|| self.shape(class), |listed| listed.value);
            for write in self.write_to(result, &value, Reading { guard: None, ..reading }) {
                self.push(write);
            }
        }
        Ok(())
    }

    /// It stays a tail call where both sides pass and return alike, and is otherwise a call and a
    /// return.
    pub fn tail_call(
        &mut self,
        id: isa::SymbolId,
        call: &isa::Call,
        arguments: &[Listed],
        address: Option<&Scalar>,
    ) -> Attempt {
        let (passage, plan) = (self.passage, self.passage.plan);
        let named = if let isa::Callee::Direct(symbol) = call.callee { Some(symbol) } else { None };
        let own_results = match &self.convention {
            Convention::Converted(own) => {
                Some(passage.from.lay_out(&own.results).listed().collect())
            }
            Convention::Kept => None,
        };
        let returned = named.and_then(|callee| plan.results_of(callee)).map(<[_]>::to_vec);
        let returned = returned.or(own_results).or(plan.results_of(id).map(<[_]>::to_vec));
        let is_known = returned.is_some() || named.and_then(|id| passage.declared(id)).is_some();
        let lists = Lists {
            arguments: classes_of(arguments),
            results: returned.unwrap_or_default(),
            may_use_stack: plan.reach_within(id).is_some_and(|reach| reach.bytes > 0),
        };
        let callee = self.callee(call.callee, address);
        let results = match (self.convention.clone(), self.convention_of(call.callee, &lists)?) {
            (Convention::Kept, Convention::Kept) => {
                let registers = self.send(arguments);
                return self.leave_for(callee, &registers);
            }
            (own, Convention::Converted(signature)) => {
                if !is_known {
                    return Err(
                        "nothing shows what this `tail` returns; write `call` and `ret`".into()
                    );
                }
                if self.returns_alike(&own, &signature) {
                    let mut queues = Queues::new(arguments);
                    let registers =
                        self.export(&signature.parameters, &mut queues, self.incoming())?;
                    if self.emit.builder.can_tail_call(callee, &registers) {
                        return self.leave_for(callee, &registers);
                    }
                }
                self.call_converted(callee, &signature, arguments, self.incoming())?
            }
            (Convention::Converted(own), Convention::Kept) => {
                let reach =
                    named.and_then(|callee| plan.reach_within(callee)).unwrap_or(Reach::OPEN);
                let is_full = passage.from.fills_a_class(&lists.arguments)
                    || passage.from.fills_a_class(&lists.results);
                if reach.bytes > 0 || (reach.is_open && (is_full || own.is_variadic)) {
                    return Err("this `tail` hands on stack arguments that have moved".to_owned());
                }
                self.call_kept(callee, arguments, &lists.results)
            }
        };
        self.ret(&results)
    }

    /// Whether the callee's results can go straight to this function's caller.
    fn returns_alike(&self, own: &Convention, callee: &Signature) -> bool {
        let results = Signature { results: callee.results.clone(), ..Signature::default() };
        !callee.is_variadic
            && self.passage.to.lay_out(&callee.results).stack_bytes == 0
            && match own {
                Convention::Kept => self.passage.is_unchanged(&results),
                Convention::Converted(own) => own.results == callee.results,
            }
    }

    fn leave_for(&mut self, callee: Callee, arguments: &[Reg]) -> Attempt {
        let builder = &mut self.emit.builder;
        if !builder.can_tail_call(callee, arguments) {
            return Err("no register is left for the address of this `tail`".to_owned());
        }
        builder.tail_call(callee, arguments);
        builder.block = builder.function.new_block();
        Ok(())
    }

    pub fn ret(&mut self, values: &[Listed]) -> Attempt {
        let registers = match self.convention.clone() {
            Convention::Kept => self.send(values),
            Convention::Converted(_) if values.is_empty() => Vec::new(),
            Convention::Converted(signature) => {
                self.export(&signature.results, &mut Queues::new(values), self.incoming())?
            }
        };
        self.emit.builder.ret(&registers);
        self.emit.builder.block = self.emit.builder.function.new_block();
        Ok(())
    }
}

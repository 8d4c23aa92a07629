#include "parser/js/sandbox.h"

#include "parser/js/heap.h"
#include "parser/options/limits.h"

#include <QCoreApplication>

#include <quickjs/quickjs.h>

#include <csetjmp>
#include <cstring>

namespace vuescope {
namespace embedded {
extern const std::string_view sandboxScript;
}

namespace js {

using Clock = std::chrono::steady_clock;
using Reason = Sandbox::Failure::Reason;

/// All of the engine's memory is in one heap, which is dropped as a whole. So no value is ever freed here, and at the
/// limit we can jump out of the engine instead of relying on each of its paths for a failed allocation.
struct Sandbox::Machine {
    Heap heap{limits::sandboxMebibytes << 20U};
    const std::atomic_bool *cancelled = nullptr;
    JSRuntime *runtime = nullptr;
    JSContext *context = nullptr;
    std::jmp_buf exit{};
    bool isExhausted = false;
    Clock::duration timeLeft = std::chrono::hours(1);
    Clock::time_point deadline;

    static void *allocate(JSMallocState *state, size_t size)
    {
        auto &machine = *static_cast<Machine *>(state->opaque);
        void *const block = machine.heap.allocate(size);
        if (block == nullptr) {
            machine.isExhausted = true;
            std::longjmp(machine.exit, 1); // NOLINT(*-setjmp-longjmp): only the engine's C lies between.
        }
        state->malloc_size += Heap::sizeOf(block);
        return block;
    }

    static void release(JSMallocState *state, void *block)
    {
        if (block != nullptr) {
            state->malloc_size -= Heap::sizeOf(block);
            static_cast<Machine *>(state->opaque)->heap.release(block);
        }
    }

    static void *resize(JSMallocState *state, void *block, size_t size)
    {
        const size_t present = Heap::sizeOf(block);
        if (size > 0 && size <= present && size * 2 > present) {
            return block;
        }
        // A string that grows by appending would otherwise be copied each time.
        void *const moved = size > 0 ? allocate(state, block != nullptr ? size + size / 4 : size) : nullptr;
        if (moved != nullptr && block != nullptr) {
            std::memcpy(moved, block, std::min(size, present));
        }
        release(state, block);
        return moved;
    }

    /// `work` must hold nothing that needs destroying.
    template <typename Work> [[gnu::noinline]] void guarded(Work work)
    {
        deadline = Clock::now() + timeLeft;
        if (!isExhausted) {
            if (setjmp(exit) == 0) { // NOLINT(*-setjmp-longjmp)
                work();
            }
        }
        timeLeft = deadline - Clock::now();
        if (isExhausted) {
            throw Failure{Reason::Memory};
        }
    }

    /// A view into the heap. Making it may run code.
    QByteArrayView textOf(JSValue value, const char *property = nullptr)
    {
        QByteArrayView text;
        guarded([&] {
            size_t size = 0;
            const char *const bytes = JS_ToCStringLen(
                context, &size, property != nullptr ? JS_GetPropertyStr(context, value, property) : value);
            text = QByteArrayView(bytes, static_cast<qsizetype>(size));
        });
        return text;
    }

    [[noreturn]] void fail(JSValue error)
    {
        static constexpr qsizetype longest = 4000;
        const Reason reason = timeLeft.count() <= 0 ? Reason::Time : Reason::Exception;
        const auto start = [](QByteArrayView text) {
            return QString::fromUtf8(text.first(std::min(text.size(), longest)));
        };
        throw Failure{reason, start(textOf(error)),
                      JS_IsObject(error) != 0 ? start(textOf(error, "stack")) : QString()};
    }

    template <typename Work> JSValue run(Work work)
    {
        JSValue result{};
        JS_UpdateStackTop(runtime);
        guarded([&] { result = work(); });
        if (JS_IsException(result) != 0) {
            fail(JS_GetException(context));
        }
        // A promise swallows the interruption.
        if (timeLeft.count() <= 0) {
            throw Failure{Reason::Time};
        }
        return result;
    }

    JSValue evaluate(const QByteArray &code, const char *name, int flags)
    {
        return run([&] { return JS_Eval(context, code.constData(), static_cast<size_t>(code.size()), name, flags); });
    }
};

Sandbox::Sandbox(size_t stackBytes) : m_machine(std::make_unique<Machine>())
{
    Machine &machine = *m_machine;
    machine.guarded([&] {
        const JSMallocFunctions functions{Machine::allocate, Machine::release, Machine::resize, Heap::sizeOf};
        machine.runtime = JS_NewRuntime2(&functions, &machine);
        machine.context = JS_NewContext(machine.runtime);
    });
    JS_SetMaxStackSize(machine.runtime, stackBytes);
    JS_SetGCThreshold(machine.runtime, size_t{16} << 20U);
    JS_SetInterruptHandler(
        machine.runtime,
        [](JSRuntime *, void *self) {
            Machine &running = *static_cast<Machine *>(self);
            running.deadline =
                running.cancelled != nullptr && *running.cancelled ? Clock::time_point() : running.deadline;
            return int{Clock::now() > running.deadline};
        },
        &machine);
    runScript(QByteArrayView(embedded::sandboxScript).toByteArray(), "sandbox");
}

Sandbox::~Sandbox() = default;

void Sandbox::remember() { m_machine->heap.remember(); }

void Sandbox::rewind()
{
    m_machine->heap.rewind();
    m_machine->isExhausted = false;
}

void Sandbox::allow(std::chrono::microseconds time) { m_machine->timeLeft = time; }

void Sandbox::stopWhen(const std::atomic_bool *cancelled) { m_machine->cancelled = cancelled; }

std::chrono::microseconds Sandbox::timeLeft() const
{
    return std::chrono::duration_cast<std::chrono::microseconds>(m_machine->timeLeft);
}

void Sandbox::load(QByteArrayView script)
{
    JS_SetStripInfo(m_machine->runtime, JS_STRIP_DEBUG);
    runScript(script.toByteArray(), "");
    JS_SetStripInfo(m_machine->runtime, 0);
}

void Sandbox::runScript(const QByteArray &script, const char *name)
{
    m_machine->evaluate(script, name, JS_EVAL_TYPE_GLOBAL);
}

void Sandbox::runModule(const QByteArray &module, const char *name)
{
    Machine &machine = *m_machine;
    JSContext *const context = machine.context;
    const JSValue compiled = machine.evaluate(module, name, JS_EVAL_TYPE_MODULE | JS_EVAL_FLAG_COMPILE_ONLY);
    const JSValue outcome = machine.run([&] { return JS_EvalFunction(context, JS_DupValue(context, compiled)); });
    if (JS_PromiseState(context, outcome) == JS_PROMISE_REJECTED) {
        machine.fail(JS_PromiseResult(context, outcome));
    }
    machine.guarded([&] {
        JS_SetPropertyStr(context, JS_GetGlobalObject(context), "exports",
                          JS_GetModuleNamespace(context, static_cast<JSModuleDef *>(JS_VALUE_GET_PTR(compiled))));
    });
}

QByteArray Sandbox::call(const char *function, QByteArrayView argument)
{
    Machine &machine = *m_machine;
    JSContext *const context = machine.context;
    const JSValue result = machine.run([&] {
        const JSValue global = JS_GetGlobalObject(context);
        JSValue text = JS_NewStringLen(context, argument.data(), static_cast<size_t>(argument.size()));
        const JSValue returned = JS_Call(context, JS_GetPropertyStr(context, global, function), global, 1, &text);
        JS_FreeValue(context, text);
        return returned;
    });
    const QByteArrayView text = machine.textOf(result);
    if (static_cast<size_t>(text.size()) > limits::sandboxOutputMebibytes << 20U) {
        throw Failure{Reason::Output};
    }
    QByteArray copy = text.toByteArray();
    // A plug-in is called for each element, so these two do not wait for the heap's end.
    machine.guarded([&] {
        JS_FreeCString(context, text.data());
        JS_FreeValue(context, result);
    });
    return copy;
}

QString reasonFor(const Sandbox::Failure &failure)
{
    if (failure.reason == Reason::Exception) {
        return failure.message;
    }
    if (failure.reason == Reason::Time) {
        return QCoreApplication::translate("Sandbox", "it ran for more than %1 seconds")
            .arg(limits::sandboxMilliseconds / 1000.0);
    }
    return failure.reason == Reason::Memory
               ? QCoreApplication::translate("Sandbox", "it needed more than %1 MiB of memory")
                     .arg(limits::sandboxMebibytes)
               : QCoreApplication::translate("Sandbox", "it gave more than %1 MiB of output")
                     .arg(limits::sandboxOutputMebibytes);
}

} // namespace js
} // namespace vuescope

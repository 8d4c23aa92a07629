#include "parser/js/sandbox.h"

#include "parser/options/limits.h"

#include <QCoreApplication>

#include <quickjs/quickjs.h>

#include <csetjmp>
#include <cstring>
#include <memory_resource>

namespace vuescope {
namespace embedded {
extern const std::string_view sandboxScript;
}

namespace js {

using Clock = std::chrono::steady_clock;
using Reason = Sandbox::Failure::Reason;

/// What the pool takes from the system. Blocks that the engine has freed stay with the pool, and so still count.
class LimitedMemory final : public std::pmr::memory_resource {
    void *do_allocate(size_t bytes, size_t alignment) override
    {
        if (bytes > m_left) {
            throw std::bad_alloc();
        }
        m_left -= bytes;
        return std::pmr::new_delete_resource()->allocate(bytes, alignment);
    }
    void do_deallocate(void *block, size_t bytes, size_t alignment) override
    {
        m_left += bytes;
        std::pmr::new_delete_resource()->deallocate(block, bytes, alignment);
    }
    bool do_is_equal(const memory_resource &other) const noexcept override { return this == &other; }

    size_t m_left = limits::sandboxMebibytes << 20U;
};

/// All of the engine's memory is in one pool, which is dropped as a whole. So no value is ever freed here, and at the
/// limit we can jump out of the engine instead of relying on each of its paths for a failed allocation.
struct Sandbox::Machine {
    LimitedMemory memory;
    std::pmr::unsynchronized_pool_resource pool{{.max_blocks_per_chunk = 4096, .largest_required_pool_block = 1024},
                                                &memory};
    const std::atomic_bool *cancelled = nullptr;
    JSRuntime *runtime = nullptr;
    JSContext *context = nullptr;
    std::jmp_buf exit{};
    bool isExhausted = false;
    Clock::duration timeLeft = std::chrono::hours(1);
    Clock::time_point deadline;

    /// Each block has its size in front of it.
    static size_t sizeOf(const void *block) { return block != nullptr ? static_cast<const size_t *>(block)[-1] : 0; }

    static void *allocate(JSMallocState *state, size_t size)
    {
        auto &machine = *static_cast<Machine *>(state->opaque);
        size_t *header = nullptr;
        try {
            if (size <= limits::sandboxMebibytes << 20U) {
                header = static_cast<size_t *>(machine.pool.allocate(size + sizeof(size_t), alignof(size_t)));
            }
        } catch (const std::bad_alloc &) { // NOLINT(bugprone-empty-catch): the jump must not start within a handler
        }
        if (header == nullptr) {
            machine.isExhausted = true;
            std::longjmp(machine.exit, 1); // NOLINT(*-setjmp-longjmp): only the engine's C lies between.
        }
        state->malloc_size += *header = size;
        return header + 1;
    }

    static void release(JSMallocState *state, void *block)
    {
        if (block != nullptr) {
            state->malloc_size -= sizeOf(block);
            static_cast<Machine *>(state->opaque)
                ->pool.deallocate(static_cast<size_t *>(block) - 1, sizeOf(block) + sizeof(size_t), alignof(size_t));
        }
    }

    static void *resize(JSMallocState *state, void *block, size_t size)
    {
        if (size > 0 && size <= sizeOf(block) && size * 2 > sizeOf(block)) {
            return block;
        }
        // A string that grows by appending would otherwise be copied each time.
        void *const moved = size > 0 ? allocate(state, block != nullptr ? size + size / 4 : size) : nullptr;
        if (moved != nullptr && block != nullptr) {
            std::memcpy(moved, block, std::min(size, sizeOf(block)));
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

    /// A view into the pool. Making it may run code.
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
        const JSMallocFunctions functions{Machine::allocate, Machine::release, Machine::resize, Machine::sizeOf};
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

void Sandbox::allow(std::chrono::microseconds time) { m_machine->timeLeft = time; }

void Sandbox::stopWhen(const std::atomic_bool *cancelled) { m_machine->cancelled = cancelled; }

std::chrono::microseconds Sandbox::timeLeft() const
{
    return std::chrono::duration_cast<std::chrono::microseconds>(m_machine->timeLeft);
}

QByteArray Sandbox::compile(QByteArrayView script)
{
    Machine &machine = *m_machine;
    JS_SetStripInfo(machine.runtime, JS_STRIP_DEBUG);
    const JSValue function = machine.evaluate(script.toByteArray(), "", JS_EVAL_FLAG_COMPILE_ONLY);
    JS_SetStripInfo(machine.runtime, 0);
    size_t size = 0;
    const uint8_t *bytes = nullptr;
    machine.guarded([&] { bytes = JS_WriteObject(machine.context, &size, function, JS_WRITE_OBJ_BYTECODE); });
    return QByteArrayView(bytes, static_cast<qsizetype>(size)).toByteArray();
}

void Sandbox::load(const QByteArray &bytecode)
{
    m_machine->run([&, context = m_machine->context] {
        return JS_EvalFunction(context, JS_ReadObject(context, reinterpret_cast<const uint8_t *>(bytecode.constData()),
                                                      static_cast<size_t>(bytecode.size()), JS_READ_OBJ_BYTECODE));
    });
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
    // A plug-in is called for each element, so these two do not wait for the pool.
    machine.guarded([&] {
        JS_FreeCString(context, text.data());
        JS_FreeValue(context, result);
    });
    return copy;
}

QString limitReachedIn(const Sandbox::Failure &failure)
{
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

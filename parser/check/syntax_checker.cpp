#include "parser/check/syntax_checker.h"

#include "parser/check/recognizer.h"
#include "parser/text/js_lexer.h"

#include <QScopeGuard>

#include <quickjs/quickjs.h>

namespace vuescope {
namespace {

struct Wrapper {
    QByteArrayView before;
    QByteArrayView after;
};

Wrapper wrapperFor(SyntaxChecker::Goal goal)
{
    switch (goal) {
    case SyntaxChecker::Goal::Expression: return {"(){return ", "\n}"};
    case SyntaxChecker::Goal::Parameters: return {"(", "\n){}"};
    case SyntaxChecker::Goal::Variable: return {"(){var ", "=_\n}"};
    case SyntaxChecker::Goal::FunctionBody: break;
    }
    return {"(){", "\n}"};
}

bool usesPrivateName(Text code)
{
    JsLexer lexer(code.find(u'#') != notFound ? code : Text());
    JsToken token = lexer.next();
    while (token.kind != JsToken::Kind::End && !token.is(u"#")) {
        token = lexer.next();
    }
    return token.is(u"#");
}

/// The index in `code` of a line and a column, both from 1, where columns count code points.
size_t indexOf(Text code, int line, qsizetype column)
{
    size_t at = 0;
    for (; line > 1 && at < code.size(); --line) {
        at = std::min(code.find(u'\n', at), code.size()) + 1;
    }
    for (; column > 1 && at < code.size(); --column) {
        at += QChar::isHighSurrogate(code[at]) ? 2U : 1U;
    }
    return at;
}

} // namespace

class SyntaxChecker::Engine {
public:
    explicit Engine(size_t stackBytes) : m_runtime(JS_NewRuntime(), JS_FreeRuntime), m_context(nullptr, JS_FreeContext)
    {
        if (m_runtime != nullptr) {
            m_context.reset(JS_NewContextRaw(m_runtime.get()));
        }
        if (m_context == nullptr) {
            throw std::bad_alloc();
        }
        JS_SetMaxStackSize(m_runtime.get(), stackBytes);
        JS_AddIntrinsicBaseObjects(m_context.get());
        JS_AddIntrinsicEval(m_context.get());
        JS_AddIntrinsicRegExpCompiler(m_context.get());
    }

    /// Compiles `code` as part of a function that `head` opens and `tail` closes.
    std::optional<SyntaxError> compile(Text code, QByteArrayView head, Wrapper wrapper, QByteArrayView tail)
    {
        QByteArray script;
        script.append(head)
            .append(wrapper.before)
            .append(QStringView(code).toUtf8())
            .append(wrapper.after)
            .append(tail);
        // Making bytecode takes the engine quadratic time on a long v-else-if chain, and finds only one more kind of
        // error: an undeclared #name. So a stray `return` ends the compile as soon as everything else has parsed.
        const bool stopsAfterParsing = !usesPrivateName(code);
        script.append(stopsAfterParsing ? "\n;return" : "");
        JS_UpdateStackTop(m_runtime.get());
        JSContext *const context = m_context.get();
        const JSValue compiled = JS_Eval(context, script.constData(), static_cast<size_t>(script.size()), "",
                                         JS_EVAL_TYPE_GLOBAL | JS_EVAL_FLAG_COMPILE_ONLY);
        if (JS_IsException(compiled) == 0) {
            JS_FreeValue(context, compiled);
            return std::nullopt;
        }
        const JSValue error = JS_GetException(context);
        const auto release = qScopeGuard([&] { JS_FreeValue(context, error); });
        const QString reason = property(error, "message");
        // The engine's own limits are no fault of the code.
        if (property(error, "name") != u"SyntaxError" || reason == u"stack overflow") {
            return std::nullopt;
        }
        const int line = property(error, "lineNumber").toInt();
        if (stopsAfterParsing && reason == u"return not in a function" && line > script.count('\n')) {
            return std::nullopt;
        }
        const qsizetype column =
            property(error, "columnNumber").toInt() - (line == 1 ? head.size() + wrapper.before.size() : 0);
        if (line < 1 || column < 1) {
            return SyntaxError{reason, code};
        }
        const Text token = JsLexer(code.substr(std::min(indexOf(code, line, column), code.size()))).next().text;
        if (!token.empty()) {
            return SyntaxError{reason, token};
        }
        const std::vector<JsToken> tokens = jsTokens(code);
        return SyntaxError{{}, tokens.empty() ? code : tokens.back().text};
    }

private:
    QString property(JSValue object, const char *name) const
    {
        JSContext *const context = m_context.get();
        const JSValue value = JS_GetPropertyStr(context, object, name);
        const char *const utf8 = JS_ToCString(context, value);
        QString text = QString::fromUtf8(utf8);
        JS_FreeCString(context, utf8);
        JS_FreeValue(context, value);
        return text;
    }

    std::unique_ptr<JSRuntime, decltype(&JS_FreeRuntime)> m_runtime;
    std::unique_ptr<JSContext, decltype(&JS_FreeContext)> m_context;
};

// A quarter of the stack is left to the caller, which may be deep in a tree.
SyntaxChecker::SyntaxChecker(size_t stackBytes) : m_stackBytes(stackBytes / 4 * 3) {}

SyntaxChecker::~SyntaxChecker() = default;

bool SyntaxChecker::isSurelyValid(Text code, Goal goal) const
{
    const auto maxDepth = static_cast<int>(m_stackBytes / recognizer::stackBytesPerLevel);
    switch (goal) {
    case Goal::Expression: return recognizer::isExpression(code, maxDepth);
    case Goal::Parameters: return recognizer::isParameterList(code, maxDepth);
    case Goal::Variable: return recognizer::isVariable(code, maxDepth);
    case Goal::FunctionBody: break;
    }
    return recognizer::isFunctionBody(code, maxDepth);
}

std::optional<SyntaxError> SyntaxChecker::askEngine(Text code, Goal goal)
{
    if (m_engine == nullptr) {
        m_engine = std::make_unique<Engine>(m_stackBytes);
    }
    const Wrapper wrapper = wrapperFor(goal);
    std::optional<SyntaxError> error = m_engine->compile(code, "function f", wrapper, "");
    // Code can close its wrapper and open another. A declaration must go on with a statement, and a method with a
    // comma, so no code escapes from both.
    if (!error && code.find(goal == Goal::Parameters ? u')' : u'}') != notFound) {
        error = m_engine->compile(code, "({f", wrapper, "})");
    }
    return error;
}

} // namespace vuescope

#include "parser/js/engine.h"

#include "parser/js/token_stream.h"

#include <QScopeGuard>

#include <quickjs/quickjs.h>

namespace vuescope::js {
namespace {

bool usesPrivateName(Text code)
{
    TokenStream tokens(code.contains(u'#') ? code : Text());
    Token token = tokens.next().token;
    while (token != Token::End && token != Token::PrivateName) {
        token = tokens.next().token;
    }
    return token == Token::PrivateName;
}

/// The last token that is no comment, or all of the code if there is none.
Text lastTokenOf(Text code)
{
    TokenStream tokens(code);
    Text last = code;
    for (TokenStream::Item item = tokens.next(); item.token != Token::End; item = tokens.next()) {
        last = item.token == Token::Comment ? last : item.text;
    }
    return last;
}

QString propertyText(JSContext *context, JSValue object, const char *name)
{
    const JSValue value = JS_GetPropertyStr(context, object, name);
    const char *const utf8 = JS_ToCString(context, value);
    QString text = QString::fromUtf8(utf8);
    JS_FreeCString(context, utf8);
    JS_FreeValue(context, value);
    return text;
}

} // namespace

Engine::Engine(size_t stackBytes) : m_runtime(JS_NewRuntime(), JS_FreeRuntime), m_context(nullptr, JS_FreeContext)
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

std::optional<SyntaxError> Engine::compile(Text code, QByteArrayView head, Wrapper wrapper, QByteArrayView tail)
{
    QByteArray script;
    script.append(head).append(wrapper.before).append(QStringView(code).toUtf8()).append(wrapper.after).append(tail);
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
    const QString reason = propertyText(context, error, "message");
    // The engine's own limits are no fault of the code.
    if (propertyText(context, error, "name") != u"SyntaxError" || reason == u"stack overflow") {
        return std::nullopt;
    }
    const int line = propertyText(context, error, "lineNumber").toInt();
    if (stopsAfterParsing && reason == u"return not in a function" && line > script.count('\n')) {
        return std::nullopt;
    }
    const qsizetype column =
        propertyText(context, error, "columnNumber").toInt() - (line == 1 ? head.size() + wrapper.before.size() : 0);
    if (line < 1 || column < 1) {
        return SyntaxError{reason, code};
    }
    const Text token = TokenStream(code.substr(indexAt(code, line, column))).next().text;
    return token.empty() ? SyntaxError{{}, lastTokenOf(code)} : SyntaxError{reason, token};
}

} // namespace vuescope::js

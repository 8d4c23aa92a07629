#include "parser/source/mount_targets.h"

#include "parser/text/js_lexer.h"

#include <span>

namespace vuescope {
namespace {

Text contentOf(const JsToken &token)
{
    return token.kind == JsToken::Kind::String && token.text.size() >= 2 ? token.text.substr(1, token.text.size() - 2)
                                                                         : Text();
}

/// Reads `'#app'`, `document.getElementById('app')`, `document.querySelector('#app')` or `document.body`.
QString selectorAt(std::span<const JsToken> tokens)
{
    const auto at = [&](size_t index) { return index < tokens.size() ? tokens[index] : JsToken(); };
    if (!at(0).is(u"document") || !at(1).is(u".")) {
        return toQString(trimmed(contentOf(at(0))));
    }
    if (at(2).is(u"body") || at(2).is(u"documentElement")) {
        return at(2).is(u"body") ? "body" : "html";
    }
    const QString argument = toQString(trimmed(contentOf(at(4))));
    if (at(2).is(u"getElementById") && !argument.isEmpty()) {
        return u'#' + argument;
    }
    return at(2).is(u"querySelector") ? argument : QString();
}

} // namespace

void MountTargets::readScript(Text script)
{
    const std::vector<JsToken> tokens = jsTokens(script);
    for (size_t i = 0; i + 2 < tokens.size(); ++i) {
        const auto isKey = [&](Text name) {
            return tokens[i + 1].is(u":") && (tokens[i].is(name) || contentOf(tokens[i]) == name);
        };
        const bool mounting = isKey(u"el") || (tokens[i].is(u"$mount") && tokens[i + 1].is(u"("));
        if (!mounting && !isKey(u"template")) {
            continue;
        }
        const QString selector = selectorAt(std::span(tokens).subspan(i + 2));
        if (mounting ? !selector.isEmpty() : selector.startsWith(u'#')) {
            (mounting ? mounts : templates).push_back(selector);
        }
    }
}

} // namespace vuescope

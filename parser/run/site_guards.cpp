#include "parser/run/site_guards.h"

#include "parser/js/token_stream.h"

#include <QSet>

namespace vuescope {
namespace {

/// A long chain of conditions would give each branch all the names before it.
constexpr size_t mostChanges = 16;

class GuardReader {
public:
    explicit GuardReader(const QStringList &switches) : m_switches(switches.begin(), switches.end()) {}

    QJsonArray read(Text script)
    {
        js::TokenStream tokens(script);
        for (auto item = tokens.next(); item.token != js::Token::End; item = tokens.next()) {
            take(item);
            m_before = std::exchange(m_last, item);
        }
        return m_guards;
    }

private:
    struct Bracket {
        js::Token token;
        size_t firstChange;
        /// The innermost site that is open, and where its own changes begin.
        int site;
        size_t firstOfSite;
    };

    void take(const js::TokenStream::Item &item)
    {
        using enum js::Token;
        const Bracket inner = m_open.back();
        if (item.token == OpenParenthesis && m_last.token == Name) {
            addSwitch(toQString(m_last.text) + "()");
        }
        if (item.token == OpenParenthesis && m_last.text == u"_$") {
            addSite(inner);
        } else if (item.token == OpenParenthesis || item.token == OpenBracket || item.token == OpenBrace) {
            m_open.push_back({item.token, m_changes.size(), inner.site, inner.firstOfSite});
        } else if (item.token == CloseParenthesis || item.token == CloseBracket || item.token == CloseBrace) {
            // What a finished vnode or object has read guards nothing after it.
            m_changes.resize(item.token == CloseBrace || inner.token == Name ? inner.firstChange : m_changes.size());
            m_open.resize(std::max<size_t>(1, m_open.size() - 1));
        } else if (item.token == Comma && inner.token == OpenBracket) {
            m_changes.resize(inner.firstChange);
        } else if (item.token == Name) {
            addSwitch(toQString(item.text));
        } else if ((item.token == String || item.token == Number) && m_last.token == Equality &&
                   m_before.token == Name) {
            const QString text = toQString(item.text);
            m_changes.push_back({toQString(m_before.text),
                                 item.token == Number ? QJsonValue(text.toDouble()) : text.mid(1, text.size() - 2)});
        }
    }

    void addSwitch(const QString &key)
    {
        if (m_switches.contains(key)) {
            m_changes.push_back({key, QJsonValue()});
        }
    }

    void addSite(const Bracket &around)
    {
        QJsonArray changes;
        const size_t first = std::max(around.firstOfSite, std::max(m_changes.size(), mostChanges) - mostChanges);
        for (size_t index = m_changes.size(); index > first; --index) {
            changes << m_changes[index - 1];
        }
        m_open.push_back({js::Token::Name, m_changes.size(), static_cast<int>(m_guards.size()), m_changes.size()});
        m_guards << QJsonArray{around.site, changes};
    }

    QSet<QString> m_switches;
    js::TokenStream::Item m_last;
    js::TokenStream::Item m_before;
    std::vector<Bracket> m_open{{js::Token::End, 0, -1, 0}};
    std::vector<QJsonArray> m_changes;
    QJsonArray m_guards;
};

} // namespace

QJsonArray guardsOfSites(const QString &script, const QStringList &switches)
{
    return GuardReader(switches).read(viewOf(script));
}

} // namespace vuescope

#include "parser/vue2/plugin/plugin.h"

#include "parser/js/parse.h"
#include "parser/options/limits.h"
#include "parser/view/json_writer.h"
#include "parser/vue2/describe/fields.h"
#include "parser/vue2/tree/element_editor.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QRegularExpression>

namespace vuescope {
namespace embedded {
extern const std::string_view pluginHost;
}

namespace vue2 {
namespace {

using Shape = FieldSink::Shape;

/// A large template has many elements, and so gets more time.
constexpr std::chrono::microseconds timeForEachCall(2000);

bool isModule(const QString &code)
{
    Arena arena;
    const js::Tree tree = js::parse(viewOf(code), {.goal = js::Goal::Module}, arena);
    return std::ranges::any_of(tree.root->children(), [](const js::Node &statement) {
        return statement.kind >= js::Kind::ImportDeclaration && statement.kind <= js::Kind::ExportSpecifier;
    });
}

/// Hooks are called while the stages hold the tree as constant, and the tree is the plug-in's to change.
Element &changeable(const Element &element) { return const_cast<Element &>(element); }

} // namespace

Plugin::Plugin(Context &context) : m_context(context)
{
    context.plugin = this;
    m_exported =
        ask("exports", {0, std::min(1, lengthOf(context.source.text()))}, [this, &code = *context.options.plugin] {
            js::Sandbox &sandbox = m_sandbox.emplace(size_t{400} << 10U);
            sandbox.runScript(QByteArrayView(embedded::pluginHost).toByteArray(), "host");
            sandbox.allow(std::chrono::milliseconds(limits::sandboxMilliseconds));
            const bool asModule = isModule(code);
            asModule ? sandbox.runModule(code.toUtf8(), "plug-in") : sandbox.runScript(code.toUtf8(), "plug-in");
            return sandbox.call("describePlugin", asModule ? "module" : "script");
        });
    if (m_exported.contains(u"staticKeys")) {
        m_staticKeys = m_exported.value(u"staticKeys").toString().split(u',');
    }
}

QJsonObject Plugin::ask(const QString &hook, Span span, const std::function<QByteArray()> &run)
{
    Tracer *const tracer = m_context.tracer;
    PluginAnswers::Answer answer;
    try {
        const bool replays = tracer != nullptr && tracer->earlierAnswers != nullptr;
        answer = replays ? tracer->earlierAnswers->all.at(m_answerCount++) : PluginAnswers::Answer{run(), {}};
    } catch (const js::Sandbox::Failure &failure) {
        answer.failure = js::reasonFor(failure);
        if (const auto frame = QRegularExpression(R"(plug-in:(\d+))").match(failure.stack); frame.hasMatch()) {
            answer.failure =
                QCoreApplication::translate("Sandbox", "%1 (line %2)").arg(answer.failure, frame.captured(1));
        }
    }
    if (tracer != nullptr && tracer->newAnswers != nullptr) {
        tracer->newAnswers->all.push_back(answer);
    }
    const QJsonObject reply = QJsonDocument::fromJson(answer.reply).object();
    if (reply.isEmpty()) {
        m_context.plugin = nullptr;
        m_context.report(Code::PluginFailed, span, viewOf(hook), viewOf(answer.failure));
    }
    return reply;
}

void Plugin::send(const Node &node, JsonWriter &json)
{
    m_sent.insert(&node);
    json.nest(Shape::Array, [&] {
        json.number(static_cast<int>(node.id));
        json.number(node.parent != nullptr ? static_cast<int>(node.parent->id) : -1);
        describeNode(node, m_context.source, json);
    });
    const Element *const element = node.asElement();
    if (element == nullptr) {
        return;
    }
    const auto sendIfNew = [&](const Node *other) { m_sent.contains(other) ? void() : send(*other, json); };
    std::ranges::for_each(element->children, sendIfNew);
    std::ranges::for_each(element->scopedSlots, sendIfNew, &ScopedSlot::content);
    std::ranges::for_each(element->ifConditions, sendIfNew, &Branch::block);
    m_sentChildren[element].assign(element->children.begin(), element->children.end());
}

/// While an element is open, its children change only at their end. Sending them all would take quadratic time.
void Plugin::sendSiblings(const Element &element, JsonWriter &json)
{
    const Element &parent = *element.parent;
    std::vector<const Node *> &sent = m_sentChildren[&parent];
    sent.resize(std::min(sent.size(), parent.children.size()));
    while (!sent.empty() && sent.back() != parent.children[sent.size() - 1]) {
        sent.pop_back();
    }
    const size_t unchanged = sent.size();
    for (const Node *const sibling : std::span(parent.children).subspan(unchanged)) {
        if (!m_sent.contains(sibling)) {
            send(*sibling, json);
        }
        sent.push_back(sibling);
    }
    json.close(Shape::Array);
    json.field(u"siblings", Shape::Array, [&] {
        json.number(static_cast<int>(parent.id));
        json.number(static_cast<qint64>(unchanged));
        json.nest(Shape::Array, [&] {
            std::ranges::for_each(std::span(sent).subspan(unchanged),
                                  [&](const Node *each) { json.number(static_cast<int>(each->id)); });
        });
    });
}

QString Plugin::requestFor(const QString &hook, int index, const Element &element)
{
    JsonWriter json;
    json.nest(Shape::Object, [&] {
        json.field(u"hook", hook);
        json.field(u"index", index);
        json.field(u"id", static_cast<int>(element.id));
        json.key(u"updates");
        json.open(Shape::Array);
        for (const Element *const outdated : std::exchange(m_outdated, {})) {
            if (outdated != &element) {
                send(*outdated, json);
            }
        }
        if (element.parent != nullptr && !m_sent.contains(element.parent)) {
            send(*element.parent, json);
        }
        send(element, json);
        element.parent != nullptr ? sendSiblings(element, json) : json.close(Shape::Array);
    });
    return json.take();
}

QJsonObject Plugin::call(const QString &hook, int index, Element &element, const QString &shownHook)
{
    const QJsonObject reply = ask(shownHook, element.opening(), [&] {
        m_sandbox->allow(std::min<std::chrono::microseconds>(m_sandbox->timeLeft() + timeForEachCall,
                                                             std::chrono::milliseconds(limits::sandboxMilliseconds)));
        return m_sandbox->call("callHook", requestFor(hook, index, element).toUtf8());
    });
    const QJsonObject changes = reply[u"changes"].toObject();
    takeBack(changes, element, m_context.arena);
    if (changes.contains(u"ownNames")) {
        const QStringList names = changes[u"ownNames"].toVariant().toStringList();
        const bool areStatic =
            std::ranges::all_of(names, [this](const QString &name) { return m_staticKeys.contains(name); });
        areStatic ? void(m_withChangingOwnFields.erase(&element)) : void(m_withChangingOwnFields.insert(&element));
    }
    for (const QString &warning : reply[u"warnings"].toVariant().toStringList()) {
        m_context.report(Code::PluginWarning, element.opening(), viewOf(shownHook), viewOf(warning));
    }
    return reply;
}

void Plugin::transform(Note note, Element &element)
{
    const QString hook = kindOf(note)->vueFunction;
    for (const QJsonValueConstRef module : static_cast<const QJsonArray &>(m_exported.value(hook).toArray())) {
        const QJsonObject reply = call(hook, module.toInt(), element, hook);
        if (reply.isEmpty()) {
            return;
        }
        m_context.step(note, &element, element.startTag(), element.tag, kept(reply[u"summary"]));
    }
    // The compiler goes on with the element, and the next hook may look at it as a parent or a child.
    if (m_outdated.empty() || m_outdated.back() != &element) {
        m_outdated.push_back(&element);
    }
}

void Plugin::writeData(const Element &element, TextBuilder &out)
{
    for (const QJsonValueConstRef module : static_cast<const QJsonArray &>(m_exported.value(u"genData").toArray())) {
        const QJsonObject reply = call("genData", module.toInt(), changeable(element), "genData");
        if (reply.isEmpty()) {
            return;
        }
        const Text code = kept(reply[u"result"]);
        out << code;
        m_context.step(Note::PluginData, &element, element.startTag(), element.tag,
                       code.empty() ? code : m_context.arena.join({u"`", code, u"`"}));
    }
}

bool Plugin::expandDirective(const Element &element, const Fact &directive, int number, const ArenaList<Fact> &props)
{
    for (const Fact &prop : props) {
        ElementEditor(m_context, changeable(element)).add(prop);
    }
    const QJsonObject reply = call("directive", number, changeable(element), "directives." + toQString(directive.name));
    if (!reply.isEmpty()) {
        m_context.step(Note::PluginDirective, &element, directive.source->span, directive.source->name,
                       kept(reply[u"summary"]));
    }
    return reply[u"result"].toBool();
}

bool Plugin::hasFieldsThatChange(const Element &element) const
{
    for (uint32_t kinds = element.factKinds & ~factMask(FactKind::Attr); kinds != 0; kinds &= kinds - 1) {
        if (!m_staticKeys.contains(QStringView(fieldName(static_cast<FactKind>(std::countr_zero(kinds)))))) {
            return true;
        }
    }
    return m_withChangingOwnFields.contains(&element);
}

} // namespace vue2
} // namespace vuescope

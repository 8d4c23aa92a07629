#include "app/project/yaml.h"

#include <QScopeGuard>

#include <yaml.h>

namespace vuescope {

void forEachYamlValue(const QString &yaml, const std::function<void(const QStringList &, const QString &)> &visit)
{
    // libyaml's time grows with the square of the depth.
    constexpr int deepest = 32;
    const QByteArray bytes = yaml.toUtf8();
    yaml_parser_t parser{};
    if (yaml_parser_initialize(&parser) == 0) {
        throw std::bad_alloc();
    }
    const auto releaseParser = qScopeGuard([&] { yaml_parser_delete(&parser); });
    yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char *>(bytes.constData()),
                                 static_cast<size_t>(bytes.size()));

    QStringList keys;
    int maps = 0;
    int lists = 0;
    for (yaml_event_t event{}; maps + lists < deepest && yaml_parser_parse(&parser, &event) != 0;) {
        const auto releaseEvent = qScopeGuard([&] { yaml_event_delete(&event); });
        const yaml_event_type_t type = event.type;
        if (type == YAML_STREAM_END_EVENT) {
            return;
        }
        maps += int{type == YAML_MAPPING_START_EVENT} - int{type == YAML_MAPPING_END_EVENT};
        lists += int{type == YAML_SEQUENCE_START_EVENT} - int{type == YAML_SEQUENCE_END_EVENT};
        if (lists > 0 || type == YAML_MAPPING_START_EVENT) {
            continue;
        }
        if (type == YAML_SCALAR_EVENT) {
            const QString text = QString::fromUtf8(reinterpret_cast<const char *>(event.data.scalar.value));
            if (keys.size() < maps) {
                keys << text;
                continue;
            }
            visit(keys, text);
        }
        // A value has ended, and with it its key.
        keys = keys.mid(0, std::max(maps - 1, 0));
    }
}

} // namespace vuescope

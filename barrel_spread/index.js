export {default as Text1} from "./Field.vue"

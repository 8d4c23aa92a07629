import Vue from "vue"
import * as all from "./index.js"
Object.keys(all).forEach(k=>Vue.component(k,all[k]))

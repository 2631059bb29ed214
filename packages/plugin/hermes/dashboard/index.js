// Built from packages/dashboard by `npm run build:hermes`. Edit the sources there.
"use strict";(()=>{var Ee="/api/plugins/sentinel-vision",V=e=>e instanceof Error?e.message:String(e);function xt(e){let o=V(e).match(/"error": ?("(?:[^"\\]|\\.)*")/)?.[1];return o?
JSON.parse(o):"The engine does not answer. If it was started again, `sentinel page` gives its new link."}var Ce=e=>async(o,n)=>{let s=await e(`/call/${o}`,n??{}).
catch(r=>{throw new Error(xt(r))});if(!s.ok)throw new Error(s.error);return s.result};var{React:Oe}=window.__HERMES_PLUGIN_SDK__,{Component:Te,Fragment:k,createContext:Pe,createElement:_t,useCallback:Re,useContext:Me,useEffect:P}=Oe,{useId:Q,useLayoutEffect:re,
useMemo:Be,useRef:B,useState:h,useSyncExternalStore:Ae}=Oe,t=(e,o,n)=>_t(e,n===void 0?o:{...o,key:n}),a=t;var ke=Pe(void 0),D=()=>Me(ke),U=e=>new Promise(o=>setTimeout(o,e));function Et(e){return document.addEventListener("visibilitychange",e),()=>document.removeEventListener(
"visibilitychange",e)}var we=()=>Ae(Et,()=>!document.hidden),Ct=400,Ot=2e3;function De(e){let[o,n]=h({refreshCount:0,offline:void 0}),s=we();return P(()=>{let r=s;
return(async()=>{for(let l;r;)try{l=(await e("changes",{after:l})).revision,r&&n(({refreshCount:c})=>({refreshCount:c+1,offline:void 0})),await U(Ct)}catch(c){l=
void 0,r&&n(({refreshCount:d})=>({refreshCount:d,offline:V(c)})),await U(Ot)}})(),()=>{r=!1}},[e,s]),o}function S(e,o,n=!1){let{call:s,refreshCount:r}=D(),[l,c]=h(
{}),d=B({asked:0,shown:0}).current,i=JSON.stringify(o??{}),u=n&&!l.error?Math.min(r,1):r;return P(()=>{if(u===0)return;d.asked+=1;let m=d.asked,p=f=>{m<d.shown||
(d.shown=m,c(f))};s(e,JSON.parse(i)).then(f=>p({data:f}),f=>p(({data:v})=>({data:v,error:V(f)})))},[s,e,i,u,d]),l}function C(e=!1){let{call:o,say:n}=D(),[{busy:s,
error:r},l]=h({busy:!1});async function c(d){l({busy:!0});try{let i=await d(o);i&&n(i.message),l({busy:!1})}catch(i){l({busy:!1,error:V(i)}),e||n(V(i),!0)}}return{
run:c,busy:s,error:r}}var Le=[[86400,"d"],[3600,"h"],[60,"min"]];function te(e){let[o,n]=Le.find(([s])=>e>=s)??[1,"s"];return`${Math.round(e/o*10)/10} ${n}`}function Ie(e){let o=(Date.
now()-Date.parse(e))/1e3,[n,s]=Le.find(([r])=>o>=r)??[];return n?`${Math.floor(o/n)} ${s} ago`:"just now"}var Ne=e=>{let o=new Intl.DateTimeFormat(void 0,e);return n=>o.
format(new Date(n))},W=Ne({timeStyle:"short"}),G=Ne({timeStyle:"medium"}),oe=Ne({month:"short",day:"numeric",hour:"numeric",minute:"2-digit"}),O=(e,o)=>`${e.toLocaleString()}\
 ${o}${e===1?"":"s"}`,T=e=>`${Math.round(e*1e4)/100}%`,z=e=>e===null?"unjudged":`${Math.round(e*100)}% sure`;function $(e){return/^(file|folder):/.test(e)?e.replace(
/\?(loop|speed)=.*/,"").split(/[\\/]/).findLast(Boolean)??e:e.replace(/^stream:/,"")}var Tt={eye:"M2 12q10-13 20 0-10 13-20 0zM12 9a3 3 0 1 0 .01 0",pause:"M8 5v14M16 5v14",play:"M7 5l12 7-12 7z",edit:"M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",bin:"M4 \
7h16M9 7V4h6v3M6 7l1 13h10l1-13",tick:"M5 13l4 4L19 7",cross:"M6 6l12 12M18 6L6 18",mask:"M4 5h16v14H4zM4 13l8-8M6 19L20 5M14 19l6-6",gate:"M4 9V4h5M15 4h5v5M20\
 15v5h-5M9 20H4v-5M9 9h6v6H9z",copy:"M9 9h11v11H9zM5 15H4V4h11v1",warn:"M12 4l9 16H3zM12 10v4M12 17v.01",theme:"M10 4a8.2 8.2 0 1 0 10 10A7.5 7.5 0 0 1 10 4z",tune:"\
M4 7h9M17 7h3M4 17h3M11 17h9M15 4v6M9 14v6"},F=({name:e})=>t("svg",{className:"icon",viewBox:"0 0 24 24","aria-hidden":"true",children:t("path",{d:Tt[e]})});var g=({icon:e,label:o,tone:n,children:s,...r})=>a("button",{type:"button",className:"btn","data-tone":n,"aria-label":o,title:o,...r,children:[e&&t(F,{name:e}),
s]}),L=({tone:e,children:o})=>t("span",{className:"badge","data-tone":e,children:o});function $e({label:e,children:o}){let n=Q();return a("div",{className:"fiel\
d",children:[t("label",{htmlFor:n,children:e}),o(n)]})}var _=({label:e,onText:o,...n})=>t($e,{label:e,children:s=>t("input",{id:s,onChange:({target:r})=>o(r.value),
...n})}),A=({label:e,value:o,options:n,onPick:s})=>t($e,{label:e,children:r=>t("select",{id:r,value:o,onChange:({target:l})=>s(l.value),children:n.map(([l,c])=>t(
"option",{value:l,children:c},l))})}),H=e=>a("label",{className:"tickbox",children:[t("input",{type:"checkbox",checked:e.checked,onChange:({target:o})=>e.onTick(
o.checked)}),e.children]});function Pt({text:e}){let[o,n]=h(!1),s=()=>navigator.clipboard?.writeText(e).then(()=>n(!0),()=>{});return a("span",{className:"copyable",children:[t("code",{children:e}),
t(g,{tone:"quiet",icon:o?"tick":"copy",label:`Copy ${e}`,onClick:s})]})}var ie=({text:e})=>e.split(/(`[^`]+`)/).map((o,n)=>n%2===1?t(Pt,{text:o.slice(1,-1)},n):
o),w=({tone:e="bad",title:o,text:n})=>n?a("div",{className:"notice","data-tone":e,role:"alert",children:[t(F,{name:"warn"}),a("div",{children:[o&&a("strong",{children:[
o," "]}),t(ie,{text:n})]})]}):null,Y=({title:e,children:o})=>a("div",{className:"empty",children:[t(F,{name:"eye"}),t("strong",{children:e}),t("p",{children:o})]}),
R=({error:e})=>e?t(w,{text:e}):t("div",{className:"skeleton",role:"status","aria-label":"Loading"}),ae=class extends Te{state={};static getDerivedStateFromError=o=>({
failure:String(o)});render(){let{failure:o}=this.state;return o?t(w,{title:"This view failed. Reload the page.",text:o}):this.props.children}};function ne({label:e,used:o,cap:n}){let s=n===null?0:Math.min(1,n>0?o/n:1);return a("div",{className:"meter","data-tone":s>=.9?"warn":"good",children:[a("p",{children:[
t("strong",{children:o.toLocaleString()}),n!==null&&` of ${n.toLocaleString()}`," ",e]}),t("div",{children:t("i",{style:{width:T(s)}})})]})}var Fe={calls:"Calls made",saved_by_memory:"Saved by memory",saved_by_gate:"Saved by the gate"},Rt=4;function He({title:e,hours:o,series:n,cap:s}){let r=Math.max(
...o.map(i=>n.reduce((u,m)=>u+i[m],0))),l=Math.max(r,s??0,1)*1.15,c=s??Math.max(r,1),d=i=>`${W(i.from_ms)}. ${n.map(u=>`${Fe[u]}: ${i[u]}`).join(". ")}`;return a(
"section",{className:"card stack padded","aria-label":e,children:[a("div",{className:"row wraps",children:[t("h2",{className:"wide",children:e}),t("p",{className:"\
legend",children:n.map(i=>t("span",{"data-key":i,children:Fe[i]},i))})]}),a("div",{className:"plot",children:[a("p",{style:{bottom:T(c/l)},children:[typeof s=="\
number"&&"Budget: ",c.toLocaleString()," an hour"]}),o.map((i,u)=>a("div",{role:"img","aria-label":d(i),title:d(i),children:[n.map(m=>t("i",{"data-key":m,style:{
height:T(i[m]/l)}},m)),u%Rt===0&&t("span",{children:W(i.from_ms)})]},i.from_ms))]})]})}function qe({status:{budget:e,model:o}}){let{data:n,error:s}=S("usage");if(!n)
return t(R,{error:s});let{hours:r,pace_seconds:l}=n,c=i=>r.reduce((u,m)=>u+m[i],0).toLocaleString(),d=e.tokens_24h.input+e.tokens_24h.output;return a(k,{children:[
a("div",{className:"stats",children:[a("div",{className:"card",children:[t(ne,{label:"calls",used:e.hour_used,cap:e.hour_cap}),a("p",{className:"hint",children:[
"In the last hour",o.name&&`, to ${o.name}`]})]}),a("div",{className:"card",children:[t(ne,{label:"calls",used:e.day_used,cap:e.day_cap}),a("p",{className:"hint",
children:["In the last 24 hours",d>0&&`, with ${O(d,"token")}`]})]}),a("div",{className:"card",children:[a("p",{children:[t("strong",{children:c("saved_by_gate")}),
" saved by the gate"]}),a("p",{className:"hint",children:["Against asking every ",te(l)," for as long as each rule watched"]})]}),a("div",{className:"card",children:[
a("p",{children:[t("strong",{children:c("saved_by_memory")})," saved by memory"]}),t("p",{className:"hint",children:"The scene was one that had been judged befo\
re"})]})]}),t(He,{title:"Vision calls by hour",hours:r,series:["calls","saved_by_memory"],cap:e.hour_cap}),t(He,{title:"Calls that the gate made needless",hours:r,
series:["saved_by_gate"]})]})}var Mt=300,Bt=100,J=new Map,We=Promise.resolve();async function At(e,o,n,s){await U(Bt);let r=We.then(()=>s()?e("picture",{photo_id:o,max_side:n}):void 0);return We=
r.catch(()=>{}),(await r)?.data_url}function I({id:e,side:o,alt:n}){let{call:s,offline:r}=D(),l=`${e}/${o}`,[c,d]=h();P(()=>{let m=!0;return e!==null&&!r&&!J.has(
l)&&At(s,e,o,()=>m).then(p=>{if(p){J.set(l,p);for(let f of J.keys())J.size>Mt&&J.delete(f);m&&d({key:l,url:p})}},()=>m&&d({key:l})),()=>{m=!1}},[s,e,o,l,r]);let i=c?.
key===l&&c.url||J.get(l),u=e===null||c?.key===l;return t("span",{className:"photo",children:i?t("img",{src:i,alt:n}):u&&"No photo"})}var Dt=[["correct","Correct","tick","good"],["false_alarm","False alarm","cross","bad"]];function le({event:{event_id:e,feedback:o},named:n}){let{run:s}=C();return Dt.
map(([r,l,c,d])=>t(g,{label:l,icon:c,tone:d,"aria-pressed":o===r,onClick:()=>s(i=>i("feedback",{event_id:e,verdict:r})),children:n&&l},r))}var X=({event:e,onOpen:o,isFixed:n})=>a("article",{className:"card event","aria-label":`Event ${e.event_id}`,children:[e.kind==="state"?t("span",{className:"pho\
to state",children:e.reason}):t(I,{id:e.photo_id,side:480,alt:""}),a("div",{className:"words",children:[t("button",{type:"button",className:"opener clipped",title:e.
caption,onClick:()=>o(e.event_id),children:e.caption}),a("p",{className:"hint clipped",children:[e.found_by==="photo"&&"Found by its photo \xB7 ",e.rule]}),a("d\
iv",{className:"row",children:[a("p",{className:"hint wide clipped",children:[t("time",{dateTime:e.ts_utc,children:oe(e.ts_utc)}),e.silenced&&t("span",{title:"I\
t came in the rule's cooldown, so no alert was sent.",children:" \xB7 Silenced"}),!e.kind&&a("span",{className:"sureness",children:[" \xB7 ",z(e.confidence)]})]}),
!e.kind&&!n&&t(le,{event:e})]})]})]});var Lt=["What happened today?","How many people came this week?","Did anyone come last night?"],It=({reply:e,onEvent:o})=>a(k,{children:[a("section",{className:"\
card answer","aria-label":"Answer",children:[a("div",{children:[t("h2",{children:e.answer}),e.details.map(n=>t("p",{children:n},n)),e.caveats.length>0&&t("ul",{
"aria-label":"Limits of this answer",children:e.caveats.map(n=>t("li",{children:n},n))})]}),e.photo_id!==null&&t(I,{id:e.photo_id,side:1280,alt:e.kind==="overvi\
ew"?"Contact sheet":"What was seen"})]}),t("div",{className:"cited",children:e.events.map(n=>t(X,{event:n,onOpen:o,isFixed:!0},n.event_id))})]});function Ge({onEvent:e}){
let[o,n]=h(""),[s,r]=h(),{run:l,busy:c,error:d}=C(!0),i=(p,f)=>{n(p),r(void 0),l(async v=>{r(await f(v))})},u=p=>i(p,f=>f("ask",{question:p}));return a(k,{children:[
a("form",{className:"card composer",onSubmit:p=>{p.preventDefault(),u(o)},children:[t(_,{label:"Ask about the history",placeholder:"When did you last see my mug\
?",maxLength:500,value:o,onText:n}),t(g,{type:"submit",tone:"primary",disabled:c||!o.trim(),children:"Answer"}),t(g,{disabled:c,onClick:()=>i("",p=>p("summary")),
children:"Today's summary"})]}),t("div",{className:"examples",children:Lt.map(p=>t(g,{tone:"quiet",disabled:c,onClick:()=>u(p),children:p},p))}),t(w,{text:d}),t(
"div",{className:"answered","aria-live":"polite",children:s&&t(It,{reply:s,onEvent:e})}),!s&&!d&&!c&&t(Y,{title:"Nothing asked yet",children:"Counts come from w\
hat the rules recorded, and cost no model call."})]})}var Z="A score says how much a frame looks like what the rule alerts on. A difference of 3 is large.";function ce({score:e,usual_score:o}){if(e===void 0||o===void 0)
return e?.toFixed(1);let n=Math.abs(Math.round(10*(e-o))/10),s=`${n>=3?"well ":""}${e>o?"above":"below"}`;return`${e.toFixed(1)}, ${n<1?"close to":s} the usual ${o.
toFixed(1)}`}function q({title:e,size:o,onClose:n,children:s}){let r=B(null),l=Q();return re(()=>{let c=r.current;return c?.showModal(),()=>c?.close()},[]),a("dialog",{ref:r,
"data-size":o,"aria-labelledby":l,onClose:()=>r.current?.open||n(),children:[a("div",{className:"heading",children:[t("h2",{id:l,children:e}),t(g,{tone:"quiet",
icon:"cross",label:"Close",onClick:n})]}),s]})}function de({prompt:e,...o}){let{run:n,busy:s,error:r}=C(!0),[l,c]=h(""),d=i=>n(async u=>{c((await u("teach",{...o,kind:i})).message)});return a(k,{children:[a(
"div",{className:"row wraps",children:[t("p",{className:"hint wide","aria-live":"polite",children:l||e}),t(g,{disabled:s,onClick:()=>d("yes"),children:"Teach ye\
s"}),t(g,{disabled:s,onClick:()=>d("no"),children:"Teach no"})]}),t(w,{text:r})]})}function ze({eventId:e}){let{data:o,error:n}=S("clip",{event_id:e},!0),[s,r]=h(!1);return s?t("span",{className:"photo",children:"The clip cannot be played here\
. `sentinel events` gives its file."}):t("span",{className:"photo",children:o?t("video",{src:o.data_url,"aria-label":"The clip of the event",autoPlay:!matchMedia(
"(prefers-reduced-motion: reduce)").matches,controls:!0,muted:!0,playsInline:!0,onError:()=>r(!0)}):n})}var $t=[["before","Before"],["during","During"],["after","After"]],Ft={no:"not it",unsure:"too unsure to count",unconfirmed:"needs another look",holding:"must l\
ast longer",confirmed:"confirmed",silenced:"in the cooldown",latched:"already reported"},Ht=e=>a("li",{className:"verdict",children:[e.photo_id!==null&&t(I,{id:e.
photo_id,side:320,alt:"What the model saw"}),a("div",{className:"wide",children:[t(L,{tone:e.match?"good":"idle",children:e.match?"Yes":"No"})," ",t("strong",{children:e.
kind==="look"?Ft[e.outcome]:"remembered"}),t("p",{children:e.reason}),a("p",{className:"hint",children:[G(e.at_ms)," \xB7 ",z(e.confidence),"score"in e&&a("span",
{title:Z,children:[" \xB7 score ",ce(e)]})]})]})]});function qt({event:e,question:o,frames:n,has_clip:s,verdicts:r}){let[l,c]=h(s?"clip":"during");if(e.kind==="\
state")return a("div",{children:[t("p",{className:"lead",children:e.caption}),t("p",{children:e.reason}),t("p",{className:"hint",children:oe(e.ts_utc)})]});let d=[
oe(e.ts_utc),$(e.source),z(e.confidence),e.delivery];return a("div",{className:"split",children:[a("div",{className:"stack",children:[l==="clip"?t(ze,{eventId:e.
event_id}):t(I,{id:n[l],side:1600,alt:`The scene ${l} the event`}),a("div",{className:"phases",children:[s&&a("button",{type:"button","aria-pressed":l==="clip",
onClick:()=>c("clip"),children:[t("span",{className:"photo",children:t(F,{name:"play"})}),"Clip"]}),$t.map(([i,u])=>a("button",{type:"button","aria-pressed":i===
l,onClick:()=>c(i),children:[t(I,{id:n[i],side:480,alt:""}),u]},i))]})]}),a("div",{className:"stack",children:[a("div",{children:[t("p",{className:"lead",children:e.
caption}),t("p",{className:"hint",children:d.filter(Boolean).join(" \xB7 ")})]}),t("div",{className:"row",children:t(le,{event:e,named:!0})}),t("h3",{children:"\
What led to it"}),o&&a("p",{className:"hint",children:["The rule asks: ",o]}),r.length===0&&t("p",{className:"hint",children:e.reason||"The log holds no verdict\
 for it."}),t("ol",{className:"stack",children:r.map(i=>t(Ht,{...i},`${i.at_ms}/${i.photo_id}`))}),o&&n.during!==null&&t(de,{rule_id:e.rule_id,event_id:e.event_id,
prompt:"Use the photo as an example."})]})]})}function Ke({id:e,onClose:o}){let{data:n,error:s}=S("story",{event_id:e});return t(q,{title:n?.event.rule??`Event ${e}`,
onClose:o,children:n?t(qt,{...n}):t(R,{error:s})})}var K=14,Wt=250,Gt=96,Ve=2;function Qe(e){let[o,n]=h({columns:1,pitch:300,row:0,rows:0});re(()=>{let d=e.current;if(!d)return;let i=()=>{let{clientWidth:m,clientHeight:p,
scrollTop:f}=d,v=Math.max(1,Math.floor((m+K)/(Wt+K))),N=Math.round(((m+K)/v-K)*9/16)+Gt+K,x=Math.max(0,Math.floor(f/N)-Ve),y={columns:v,pitch:N,row:x,rows:Math.
ceil(p/N)+2*Ve+1};n(b=>JSON.stringify(b)===JSON.stringify(y)?b:y)},u=new ResizeObserver(i);return u.observe(d),d.addEventListener("scroll",i,{passive:!0}),()=>{
u.disconnect(),d.removeEventListener("scroll",i)}},[e]);let{columns:s,pitch:r,row:l,rows:c}=o;return{first:l*s,count:c*s,styleFor:d=>({height:Math.ceil(d/s)*r,paddingTop:l*
r,gap:K,gridTemplateColumns:`repeat(${s}, minmax(0, 1fr))`,gridAutoRows:r-K})}}var zt=[["","Any time"],["1h","Last hour"],["today","Today"],["yesterday","Since yesterday"],["7d","Last 7 days"]],Kt=[["","Everything"],["camera","Cameras"],["\
state","Home Assistant"]],Vt=[["","Any"],["none","Not reviewed"],["correct","Correct"],["false_alarm","False alarm"]],Ue=40,Qt=200,Ut=400;function Yt(e){let[o,n]=h(
e);return P(()=>{let s=setTimeout(()=>n(e),Ut);return()=>clearTimeout(s)},[e]),o}function Ye({rules:e,onEvent:o}){let n=B(null),[s,r]=h({}),{first:l,count:c,styleFor:d}=Qe(
n),i=Math.max(0,Math.floor(l/Ue)-1)*Ue,u=Yt(s.text),{data:m,error:p}=S("history",{...s,text:u,offset:i,limit:Qt}),f=m?.total??0,v=Array.from({length:Math.max(0,
Math.min(c,f-l))},(x,y)=>l+y),N=x=>y=>{n.current?.scrollTo(0,0),r({...s,[x]:y||void 0})};return a(k,{children:[a("div",{className:"card filters",children:[t(_,{
label:"Search",type:"search",placeholder:"What happened, or what the photo shows",maxLength:500,value:s.text??"",onText:N("text")}),t(A,{label:"Rule",value:s.rule_id??
"",options:[["","All rules"],...e.map(x=>[x.rule_id,x.watching_for])],onPick:N("rule_id")}),t(A,{label:"From",value:s.kind??"",options:Kt,onPick:N("kind")}),t(A,
{label:"When",value:s.since??"",options:zt,onPick:N("since")}),t(A,{label:"Feedback",value:s.feedback??"",options:Vt,onPick:N("feedback")})]}),t(w,{text:p}),t(w,
{tone:"warn",text:m?.notice}),t("h2",{"aria-live":"polite",children:m?O(f,"event"):"Events"}),a("section",{className:"scroller",ref:n,"aria-label":"Event histor\
y",children:[m?.total===0&&t(Y,{title:"No events",children:Object.values(s).some(Boolean)?"Nothing matches. Try other words, or a longer time.":"When a rule ale\
rts, its photo and the reasons are kept here."}),t("div",{className:"gallery",style:f>0?d(f):void 0,children:v.map(x=>{let y=m?.events[x-m.offset];return y?t(X,
{event:y,onOpen:o},y.event_id):t("div",{className:"card"},`at ${x}`)})})]})]})}var se={watching_for:"",recipe:"",source:"",question:"",mode:"",action_prompt:"",hold_seconds:"",cooldown_seconds:"",confidence_threshold:"",confirm_k:"",confirm_n:"",
armed_when:"",look_when:"",notify:["default"],motion:void 0,roi:null,schedule:null},Je=["hold_seconds","cooldown_seconds","confidence_threshold","confirm_k","co\
nfirm_n"];function Xe(e){let{watching_for:o,source:n,question:s,mode:r,motion:l,roi:c,schedule:d}=e;return{...se,watching_for:o,source:n,question:s,mode:r,motion:l,
roi:c,schedule:d,...Object.fromEntries(Je.map(i=>[i,String(e[i])])),action_prompt:e.action_prompt??"",notify:e.notify,armed_when:e.armed_when??"",look_when:e.look_when??
""}}function Se(e,o){let n=Object.keys(o).filter(s=>s!=="recipe"&&JSON.stringify(e[s])!==JSON.stringify(o[s])).filter(s=>o[s]!==""||s==="action_prompt"||s==="ar\
med_when"||s==="look_when"||s==="source").map(s=>[s,Je.some(r=>r===s)?Number(o[s]):o[s]]);return Object.fromEntries(n)}function ue(e){let{watching_for:o,roi:n,schedule:s,
...r}=Se(se,e);return{...r,what:o,recipe:e.recipe||void 0,roi:n??void 0,schedule:s??void 0}}var me=.02,j=(e,o,n)=>Math.round(Math.min(Math.max(e,o),n)*1e3)/1e3;function Ze(e,o){let n=(d,i)=>{let u=j(Math.min(d,i),0,1);return[u,j(Math.max(d,i)-u,0,1-u)]},
[[s,r],[l,c]]=[n(e[0],o[0]),n(e[1],o[1])];return[s,l,r,c]}var xe=([e,o,n,s],[r,l])=>[j(e+r,0,1-n),j(o+l,0,1-s),n,s],_e=([e,o,n,s],[r,l])=>[e,o,j(n+r,me,1-e),j(s+
l,me,1-o)],pe=([e,o,n,s])=>({left:T(e),top:T(o),width:T(n),height:T(s)});function fe({url:e,alt:o,children:n}){let[s,r]=h();return a("div",{className:"picture",style:{"--shape":s},children:[t("img",{src:e,alt:o,onLoad:({currentTarget:l})=>r(
l.naturalWidth/l.naturalHeight)}),n]})}var Jt=1280,Xt=1e3;function Zt(e){let[o,n]=h(!1);return P(()=>{let s=new IntersectionObserver(r=>n(r.at(-1)?.isIntersecting??!1));return e.current&&s.observe(e.
current),()=>s.disconnect()},[e]),we()&&o}function he(e,o,n,s=!1){let{call:r}=D(),[l,c]=h(),d=Zt(e);return P(()=>{let i=d;return(async()=>{let u,m;for(;i&&o!==void 0;){
let p=Math.round((e.current?.clientWidth??0)*devicePixelRatio),f=Math.min(Math.max(p,320),Jt),v=await r("live",{source:o,max_side:f,after:u,overlay:s}).catch(()=>{});
u=v?.frame_id,m=v?.data_url??m,v&&i&&c({source:o,url:m,gate:v.gate}),await U(v?n:Xt)}})(),()=>{i=!1}},[r,e,o,n,s,d]),l?.source===o?l:void 0}var ye=.02,jt={ArrowLeft:[-ye,0],ArrowRight:[ye,0],ArrowUp:[0,-ye],ArrowDown:[0,ye]},et=({kind:e,boxes:o},n)=>e==="mask"?[...o,n]:[n];function je({currentTarget:e,
clientX:o,clientY:n}){let{left:s,top:r,width:l,height:c}=e.getBoundingClientRect();return[(o-s)/l,(n-r)/c]}function eo(e){let{kind:o,boxes:n,onBoxes:s}=e,r=B(void 0);
function l(d){let i=je(d),{box:u,corner:m}=d.target.dataset,p=n[Number(u)];d.currentTarget.setPointerCapture(d.pointerId),r.current=f=>{let v=Ze(i,f),N=m?_e:xe;
p?s(n.with(Number(u),N(p,[f[0]-i[0],f[1]-i[1]]))):Math.min(v[2],v[3])>=me&&s(et(e,v))}}function c(d,i,u){let m=jt[d.key];if(m)s(n.with(u,(d.shiftKey?_e:xe)(i,m)));else if(d.
key==="Delete"||d.key==="Backspace")s(n.toSpliced(u,1));else return;d.preventDefault()}return t("div",{className:"canvas",onPointerDown:l,onPointerMove:d=>r.current?.(
je(d)),onLostPointerCapture:()=>{r.current=void 0},children:n.map((d,i)=>t("button",{type:"button",className:o,style:pe(d),"data-box":i,"aria-label":`${o} ${i+1}\
: arrows move it, Shift and arrows size it, Delete removes it`,onKeyDown:u=>c(u,d,i),children:t("span",{"data-box":i,"data-corner":"true"})},i))})}function ge({
source:e,open:o,...n}){let{kind:s,boxes:r,onBoxes:l}=n,c=B(null),d=he(c,o?.state==="closed"?void 0:o?.key,300),[i,u]=h(),{run:m,busy:p,error:f}=C(!0),v=d?.url??
(i?.source===e?i.url:void 0);return a("div",{className:"stack",ref:c,children:[t("div",{className:"screen",children:v?t(fe,{url:v,alt:"What the source shows",children:t(
eo,{...n})}):a("div",{className:"blank",children:[t("p",{children:"This source is not open. Taking a picture opens it for a moment."}),t(g,{disabled:p,onClick:()=>m(
async x=>{u({source:e,url:(await x("still",{source:e,max_side:1280})).data_url})}),children:p?"Opening\u2026":"Take a picture"})]})}),t(w,{text:f}),a("div",{className:"\
row",children:[t("p",{className:"hint wide",children:s==="mask"?"Drag over what must never be seen.":"Drag on the picture to watch only a part of it."}),a(g,{tone:"\
quiet",disabled:!v,onClick:()=>l(et(n,[.3,.3,.4,.4])),children:["Add a ",s]}),t(g,{tone:"quiet",disabled:r.length===0,onClick:()=>l([]),children:"Clear"})]})]})}function tt({notify:e,onNotify:o}){let n=S("status").data?.channels??[],s=e[0]==="default"||e[0]==="all"?e[0]:"chosen",r=s==="chosen"?e.filter(i=>i!=="none"):[],
l=[...new Set([...n.map(({name:i})=>i),...r])],c=n.flatMap(i=>i.default?[i.name]:[]),d=i=>o(i.length>0?i:["none"]);return l.length===0?null:a(k,{children:[t(A,{
label:"Notify",value:s,options:[["default","The default channels"],["all","Every channel"],["chosen","Only those ticked"]],onPick:i=>i==="chosen"?d(c):o([i])}),
s==="chosen"&&l.map(i=>t(H,{checked:r.includes(i),onTick:u=>d(u?[...r,i]:r.filter(m=>m!==i)),children:i},i))]})}var nt=["Mon","Tue","Wed","Thu","Fri","Sat","Sun"],ot={start:"08:00",end:"20:00",days:[0,1,2,3,4,5,6]},st=({start:e,end:o,days:n})=>`${e}\u2013${o}${n.length===
7?"":` ${n.map(s=>nt[s]).join(" ")}`}`;function rt({schedule:e,onSchedule:o}){let n=r=>o({...ot,...e,...r});function s(r,l){let c=l.includes(r)?l.filter(d=>d!==
r):[...l,r];c.length>0&&n({days:c})}return a(k,{children:[t(H,{checked:e!==null,onTick:r=>o(r?ot:null),children:"Watch only at certain hours"}),e&&a(k,{children:[
a("div",{className:"fields",children:[t(_,{label:"From",type:"time",required:!0,value:e.start,onText:r=>n({start:r})}),t(_,{label:"Until",type:"time",required:!0,
value:e.end.replace("24:00","00:00"),onText:r=>n({end:r})}),t(_,{label:"Time zone",placeholder:"Local",value:e.time_zone??"",onText:r=>n({time_zone:r})})]}),t("\
div",{className:"segments",children:nt.map((r,l)=>t(g,{tone:"quiet","aria-pressed":e.days.includes(l),onClick:()=>s(l,e.days),children:r},r))})]})]})}function ve({value:e,sources:o,onText:n}){let s=Q(),r=S("sources",{probe_cameras:!1},!0).data,l=new Set([...o.map(({key:c})=>c),...r?.sources.map(({spec:c})=>c)??
[]]);return a(k,{children:[t(_,{label:"Source",list:s,value:e,onText:n,placeholder:r?.default_source}),t("datalist",{id:s,children:[...l].map(c=>!c.includes(":/\
/")&&t("option",{value:c},c))})]})}function at({draft:e,rule:o}){let{run:n,busy:s,error:r}=C(!0),[l,c]=h(),d=()=>n(async i=>{c(void 0);let{question:u,roi:m}=e,p=e.source===o?.source?void 0:e.source||
"default";c(await i("test",{rule_id:o?.rule_id,question:u,source:p,roi:m??[0,0,1,1]}))});return a(k,{children:[a("div",{className:"row",children:[t("p",{className:"\
wide","aria-live":"polite",children:l?a(k,{children:[a(L,{tone:l.match?"good":"idle",children:[l.match?"Yes":"No",", ",z(l.confidence)]})," ",l.reason]}):t("spa\
n",{className:"hint",children:e.question?"Costs one vision call, and raises no alert.":"Write a question to try it on this picture."})}),t(g,{disabled:s||!e.question,
onClick:d,children:s?"Asking\u2026":"Try the question"})]}),t(w,{text:r})]})}var to=[["","As the sentence says"],["trigger","The answer becomes yes"],["condition","The answer stays yes"],["absence","The answer stays no"]];function be({start:e,
rule:o,sources:n,onSaved:s,onClose:r}){let[l]=h(e),[c,d]=h(e),{run:i,busy:u,error:m}=C(!0),p=b=>d(E=>({...E,...b})),f=b=>({value:c[b],onText:E=>p({[b]:E})}),v=(b,E,M)=>({
...f(b),type:"number",step:"any",min:E,max:M,placeholder:"Automatic"}),N=n.find(({key:b,rule_ids:E})=>o?.source===c.source?E.includes(o.rule_id):b===c.source),x=o?
o.examples.yes+o.examples.no:0;function y(b){b.preventDefault(),i(async E=>{let M=Se(l,c);return o?Object.keys(M).length>0&&await E("update",{rule_id:o.rule_id,
action:"edit",changes:M}):await E("watch",ue(c)),s?.(),r(),{message:"The rule is saved."}})}return t(q,{title:o?"Edit rule":"New rule",onClose:r,children:a("for\
m",{className:"stack",onSubmit:y,children:[a("div",{className:"split",children:[a("div",{className:"stack",children:[t(ge,{kind:"region",source:c.source,open:N,
boxes:c.roi?[c.roi]:[],onBoxes:([b])=>p({roi:b??null})}),t(at,{draft:c,rule:o}),o&&t(de,{rule_id:o.rule_id,from_source:!0,prompt:"What is the right answer for t\
he picture now?"})]}),a("div",{className:"stack",children:[t(_,{label:"What to watch for",maxLength:2e3,...f("watching_for")}),t(_,{label:"Question for the mode\
l",placeholder:"Made from the sentence",required:o!==void 0,maxLength:500,...f("question")}),t(ve,{sources:n,...f("source")}),t(A,{label:"Alert when",value:c.mode,
options:to.slice(o?1:0),onPick:b=>p(b==="trigger"?{mode:b,hold_seconds:"0"}:{mode:b})}),a("div",{className:"fields",children:[t(_,{label:"Hold, in seconds",...v(
"hold_seconds",0,604800)}),t(_,{label:"Cooldown, in seconds",...v("cooldown_seconds",0,604800)})]}),o&&a("div",{className:"fields",children:[t(_,{label:"Least c\
onfidence",...v("confidence_threshold",0,1)}),t(_,{label:"Looks to agree",...v("confirm_k",1,20),step:1}),t(_,{label:"Out of",...v("confirm_n",1,20),step:1})]}),
t(_,{label:"What an agent should do then",placeholder:"Nothing: just alert",...f("action_prompt")}),t(H,{checked:c.motion??!1,onTick:b=>p({motion:b}),children:"\
The question is about movement"}),t(tt,{notify:c.notify,onNotify:b=>p({notify:b})}),t(rt,{schedule:c.schedule,onSchedule:b=>p({schedule:b})}),a("details",{open:!!(l.
armed_when||l.look_when),children:[t("summary",{children:"Home Assistant"}),a("div",{className:"stack",children:[t(_,{label:"Armed only when",placeholder:"Alway\
s. For example: nobody is home",maxLength:500,...f("armed_when")}),t(_,{label:"Look at once on",placeholder:"For example: binary_sensor.doorbell=on",maxLength:500,
...f("look_when")})]})]})]})]}),t(w,{text:m}),a("div",{className:"actions",children:[o&&x>0&&a(g,{tone:"quiet",onClick:()=>i(b=>b("forget",{rule_id:o.rule_id})),
children:["Forget ",O(x,"example")]}),t(g,{onClick:r,children:"Cancel"}),t(g,{type:"submit",tone:"primary",disabled:u,children:o?"Save":"Start watching"})]})]})})}function it({sources:e}){let[o,n]=h(se),[s,r]=h(!1),l=S("recipes",{},!0).data??[],c=l.find(({name:f})=>f===o.recipe),{run:d,busy:i,error:u}=C(!0),m=()=>n({...se,
source:o.source});function p(f){f.preventDefault(),d(async v=>{let{rule:N}=await v("watch",ue(o));return m(),{message:`Watching. The model will be asked: ${N.question}`}})}
return a(k,{children:[a("form",{className:"card composer",onSubmit:p,children:[t(_,{label:"What to watch for",placeholder:c?.text??"Tell me if someone takes my \
mug",required:!c,maxLength:2e3,value:o.watching_for,onText:f=>n({...o,watching_for:f})}),t(ve,{value:o.source,sources:e,onText:f=>n({...o,source:f})}),t(A,{label:"\
Recipe",value:o.recipe,options:[["","None"],...l.map(({name:f,text:v})=>[f,v])],onPick:f=>n({...o,recipe:f})}),t(g,{icon:"tune",onClick:()=>r(!0),children:"Draw\
 and try"}),t(g,{type:"submit",tone:"primary",icon:"eye",disabled:i,children:"Watch"})]}),t(w,{text:u}),s&&t(be,{start:{...o,question:c?.question??""},sources:e,
onSaved:m,onClose:()=>r(!1)})]})}function lt({rule:e,onClose:o}){let[n,s]=h(!1),{run:r,busy:l,error:c}=C(!0),d=()=>r(i=>i("update",{rule_id:e.rule_id,action:"delete",purge_events:n}));return a(
q,{title:"Delete this rule?",size:"small",onClose:o,children:[a("p",{children:["\u201C",e.watching_for,"\u201D will no longer be watched for. This cannot be undone."]}),
a(H,{checked:n,onTick:s,children:["Also delete its ",O(e.events_total,"event")," and all its photos"]}),t(w,{text:c}),a("div",{className:"actions",children:[t(g,
{onClick:o,children:"Keep it"}),t(g,{tone:"danger",disabled:l,onClick:d,children:"Delete rule"})]})]})}var oo={watching:"watching",latched:"watching",cooldown:"resting",paused:"resting",schedule:"resting",disarmed:"resting"},no=5,so=96,ro=[0,.25,.5,.75],ct=()=>a(
"p",{className:"legend",children:[t("span",{"data-key":"watching",children:"Watching"}),t("span",{"data-key":"look",children:"Look"}),t("span",{"data-key":"aler\
t",children:"Alert"}),t("span",{"data-key":"resting",children:"Paused or cooling"}),t("span",{"data-key":"blind",children:"Blind"})]});function dt({strips:e,ruleId:o,
onMoment:n}){let{from_ms:s,until_ms:r}=e,{spans:l=[],marks:c=[]}=e.rules.find(({rule_id:y})=>y===o)??{},[d,i]=h(),u=r-s,m=y=>Math.min(Math.max((y-s)/u,0),1);function p(y,b){
let E=c.filter(({at_ms:ee})=>Math.abs(ee-y)<=b).sort((ee,St)=>Math.abs(ee.at_ms-y)-Math.abs(St.at_ms-y)),M=E.find(({kind:ee})=>ee==="alert")??E[0];return M?{ms:M.
at_ms,exact:!0}:{ms:s+m(y)*u,exact:u<36e5}}function f({currentTarget:y,clientX:b}){let{left:E,width:M}=y.getBoundingClientRect();return p(s+(b-E)/M*u,no/M*u)}function v(y){
let[b,E]=[d?.ms??r,u/so],M={ArrowLeft:b-E,ArrowRight:b+E,Home:s,End:r}[y.key];if(M!==void 0)i(p(M,E/2));else if(y.key==="Enter"||y.key===" ")n(d??p(b,E/2));else
return;y.preventDefault()}let N=d&&l.findLast(y=>y.from_ms<=d.ms&&d.ms<=y.until_ms),x=d?`${G(d.ms)}: ${N?.text??"No engine was running this rule."}`:"Now";return a(
"div",{children:[a("div",{className:"strip",role:"slider",tabIndex:0,"aria-label":"History. Arrows choose a moment, and Enter explains it","aria-valuenow":Math.
round(m(d?.ms??r)*100),"aria-valuetext":x,onMouseMove:y=>i(f(y)),onMouseLeave:()=>i(void 0),onBlur:()=>i(void 0),onClick:y=>n(f(y)),onKeyDown:v,children:[l.map(
y=>t("i",{"data-key":oo[y.state]??"blind",style:{left:T(m(y.from_ms)),right:T(1-m(y.until_ms))}},`${y.state}${y.from_ms}-${y.until_ms}`)),c.map(({kind:y,at_ms:b})=>t(
"b",{"data-key":y==="alert"?y:"look",style:{left:T(m(b))}},y+b)),d&&t("b",{"data-key":"cursor",style:{left:T(m(d.ms))}})]}),t("p",{className:"axis",children:d?t(
"span",{className:"clipped",children:x}):[...ro.map(y=>t("span",{children:W(s+y*u)},y)),t("span",{children:"now"},"now")]})]})}function ut({ruleId:e,moment:{ms:o,exact:n},onEvent:s,onClose:r}){let l=`${new Date(o).toISOString().slice(0,n?19:16)}Z`,{data:c,error:d}=S("why",{rule_id:e,at:l},
!0);if(!c)return t(R,{error:d});let{event:i,photo_id:u,summary:m,log:p}=c;return a(k,{children:[a("div",{className:"verdict",role:"status",children:[u!==null&&t(
I,{id:u,side:320,alt:"What was seen then"}),a("p",{className:"wide",children:[a("strong",{children:[i?"Alert":"Why no alert"," at ",(n?G:W)(o)]}),t("br",{}),i?.
caption??m]}),i&&t(g,{onClick:()=>s(i.event_id),children:"Open"}),t(g,{tone:"quiet",icon:"cross",label:"Close the explanation",onClick:r})]}),p.length>0&&a("det\
ails",{className:"decisions",children:[t("summary",{children:"Decisions around then"}),t("ol",{children:p.map(({kind:f,from_utc:v,text:N})=>a("li",{children:[t(
"time",{dateTime:v,children:G(v)}),N]},f+v+N))}),p.some(f=>"score"in f)&&t("p",{className:"hint",children:Z})]})]})}var ao={idle:"watching",candidate:"checking",firing:"alerted"};function io(e){return/^(source|not running)/.test(e)?"bad":/^(paused|outside|disarmed|starting|unknown)/.
test(e)?"idle":e==="idle"?"good":"info"}var lo=e=>[$(e.source),e.mode==="trigger"?e.mode:`${e.mode} for ${te(e.hold_seconds)}`,`cooldown ${te(e.cooldown_seconds)}`,
e.schedule&&st(e.schedule),e.armed_when&&`armed when ${e.armed_when}`,e.look_when&&`looks on ${e.look_when}`,e.notify[0]!=="default"&&`notifies ${e.notify.join(
", ")}`,`${O(e.vision_checks.this_hour,"call")} this hour`,e.last_event?`last event ${Ie(e.last_event.ts_utc)}`:"no event yet"];function mt({rule:e,sources:o,strips:n,
onEvent:s}){let{rule_id:r,enabled:l,watching_for:c}=e,[d,i]=h(),[u,m]=h(),{run:p}=C(),[f="",...v]=e.status.split(": "),N=v.join(": ")||e.last_error,x=ce(e),y=()=>i(
void 0),b=()=>p(async E=>{await E("update",{rule_id:r,action:l?"pause":"resume"})});return a("article",{className:"card rule","aria-label":c,children:[a("div",{
className:"row",children:[a("div",{className:"wide",children:[a("div",{className:"row wraps",children:[t("h3",{title:e.question,children:c}),t(L,{tone:io(f),children:ao[f]??
f})]}),t("p",{className:"hint",children:lo(e).filter(Boolean).join(" \xB7 ")}),x&&a("p",{className:"hint",title:Z,children:["Latest score ",x]})]}),t(g,{tone:"q\
uiet",icon:l?"pause":"play",label:l?"Pause":"Resume",onClick:b}),t(g,{tone:"quiet",icon:"edit",label:"Edit",onClick:()=>i("edit")}),t(g,{tone:"quiet",icon:"bin",
label:"Delete",onClick:()=>i("delete")})]}),N&&t("p",{className:f==="disarmed"?"hint":"problem",children:N}),n&&t(dt,{strips:n,ruleId:r,onMoment:m}),u&&t(ut,{ruleId:r,
moment:u,onEvent:s,onClose:()=>m(void 0)},u.ms),d==="edit"&&t(be,{start:Xe(e),rule:e,sources:o,onClose:y}),d==="delete"&&t(lt,{rule:e,onClose:y})]})}function pt({source:e,onClose:o}){let n=S("masks",{source:e.key},!0),[s,r]=h(),{run:l,busy:c,error:d}=C(!0),i=()=>l(async u=>{let{boxes:m}=await u("masks",{source:e.
key,boxes:s});return o(),{message:`${$(e.label)} has ${O(m.length,"drawn mask")} now.`}});return a(q,{title:`Privacy masks on ${$(e.label)}`,size:"medium",onClose:o,
children:[n.data?t(ge,{kind:"mask",source:e.key,open:e,boxes:s??n.data.boxes,onBoxes:r}):t(R,{error:n.error}),t(w,{text:d}),a("div",{className:"actions",children:[
t("p",{className:"hint wide",children:"No model, new photo or page sees behind a mask. Photos already stored stay as they are."}),t(g,{onClick:o,children:"Cance\
l"}),t(g,{tone:"primary",disabled:c||!s,onClick:i,children:"Save masks"})]})]})}var co={online:["good","Live"],connecting:["idle","Connecting"],closed:["idle","Closed"],offline:["bad","Offline"],frozen:["warn","Frozen"],covered:["warn","Cov\
ered"]},uo="No rule needs this source now, so it is closed.",ft=e=>e.map(([o,n,s,r])=>`M${o} ${n}h${s}v${r}h${-s}z`).join(""),mo=({gate:e})=>a(k,{children:[a("s\
vg",{className:"gate",viewBox:"0 0 1 1",preserveAspectRatio:"none","aria-hidden":"true",children:[t("path",{className:"restless",d:ft(e.restless)}),t("path",{className:"\
changed",d:ft(e.changed)})]}),a("p",{className:"legend over",children:[t("span",{"data-key":"changed",children:"Changed"}),t("span",{"data-key":"restless",children:"\
Learned as restless"})]})]});function ht({source:e,rules:o,gapMs:n}){let s=B(null),[r,l]=h(!1),[c,d]=h(!1),{offline:i}=D(),u=!i&&!["closed","offline","connectin\
g"].includes(e.state),m=he(s,u&&!c?e.key:void 0,n,r),[p,f]=i?["idle","Unknown"]:co[e.state],v=$(e.label),N=o.filter(({rule_id:x})=>e.rule_ids.includes(x));return a(
"section",{className:"card tile",ref:s,"aria-label":`Source ${v}`,children:[t("div",{className:"screen",children:m?.url?a(fe,{url:m.url,alt:`Live view of ${v}`,
children:[N.map(({rule_id:x,roi:y,enabled:b})=>y&&b&&t("span",{className:"watched",style:pe(y)},x)),r&&m.gate&&t(mo,{gate:m.gate})]}):t("p",{className:"blank",children:e.
reason??(e.state==="closed"?uo:"Waiting for a picture\u2026")})}),m&&e.reason&&t("p",{className:"problem",children:e.reason}),a("div",{className:"row",children:[
t(L,{tone:p,children:f}),a("p",{className:"wide clipped",title:e.label,children:[t("strong",{children:v})," ",t("span",{className:"hint",children:O(N.length,"ru\
le")})]}),t(g,{tone:"quiet",icon:"gate",label:"Show what the gate sees","aria-pressed":r,onClick:()=>l(!r),children:t("span",{className:"optional",children:"Gat\
e"})}),t(g,{tone:"quiet",icon:"mask",label:"Draw privacy masks",onClick:()=>d(!0),children:t("span",{className:"optional",children:"Masks"})})]}),c&&t(pt,{source:e,
onClose:()=>d(!1)})]})}var po=[[10,"10 min"],[60,"1 h"],[1440,"24 h"]],fo=e=>Math.min(200*e,1e3);function yt({rules:e,onEvent:o}){let[n,s]=h(),r=S("tiles"),l=S("history",{limit:4,kind:"\
camera"}).data,c=S("strips",{minutes:n}).data,d=r.data;return d?a(k,{children:[t(it,{sources:d}),a("div",{className:"stage",children:[a("div",{className:"tiles",
children:[d.map(i=>t(ht,{source:i,rules:e,gapMs:fo(d.length)},i.key)),d.length===0&&t(Y,{title:"Nothing is being watched",children:"Say above what you want to k\
now about, or pick a recipe. The live picture appears here."})]}),a("section",{className:"latest","aria-label":"Latest events",children:[t("h2",{children:"Lates\
t events"}),l?.events.map(i=>t(X,{event:i,onOpen:o},i.event_id)),l?.total===0&&t("p",{className:"hint",children:"None yet. Each alert arrives here with its phot\
o."})]})]}),e.length>0&&a("section",{className:"stack","aria-label":"Rules",children:[a("div",{className:"row wraps",children:[t("h2",{className:"wide",children:"\
Rules"}),t(ct,{}),t("div",{className:"segments",children:po.map(([i,u])=>t(g,{tone:"quiet","aria-pressed":i===c?.minutes,onClick:()=>s(i),children:u},i))})]}),e.
map(i=>t(mt,{rule:i,sources:d,strips:c,onEvent:o},i.rule_id))]})]}):t(R,{error:r.error})}var gt=({status:{delivery:e,model:o,budget:n,warnings:s}})=>a(k,{children:[t(w,{tone:"warn",title:"Alerts are not getting through.",text:e.reason}),t(w,{title:"\
The model is in trouble.",text:o.trouble}),t(w,{tone:"warn",title:"The budget is spent.",text:n.paused?n.text:null}),t(w,{tone:"warn",title:"Check the settings.",
text:s.join(" ")})]});var vt={ok:["good","OK"],warn:["warn","Review"],fail:["bad","Fix"]};function bt({found:e}){let[o,n]=h(),{run:s,busy:r}=C(),l=o??e.data;if(!l)return t(R,{error:e.
error});let c=()=>s(async d=>{n(await d("setup_check",{probe:!0}))});return a(k,{children:[a("div",{className:"row wraps",children:[a("h2",{className:"wide",children:[
l.ready?"Ready to watch":`${O(l.failed,"thing")} to fix`,l.ready&&l.to_fix>0&&`, with ${O(l.to_fix,"item")} to review`]}),t(g,{disabled:r,onClick:c,children:r?"\
Checking\u2026":"Check again, and try the devices"})]}),t("ul",{className:"card checks",children:l.checks.map(({id:d,title:i,status:u,detail:m,fix:p})=>a("li",{
children:[t(L,{tone:vt[u][0],children:vt[u][1]}),t("strong",{children:i}),a("div",{children:[t("p",{className:"hint",children:t(ie,{text:m})}),t(ie,{text:p})]})]},
d))})]})}var ho=["Live","Events","Ask","Budget","Setup"];function kt({tools:e}){let[o,n]=h("Live"),[s,r]=h(),{offline:l}=D(),{data:c,error:d}=S("status"),i=S("rules").data?.
rules,u=S("setup_check",{probe:!1},!0),m=u.data?.to_fix??0;return a(k,{children:[a("div",{className:"top",children:[a("h1",{children:[t(F,{name:"eye"})," Sentin\
el"]}),t("nav",{"aria-label":"Sentinel",children:ho.map(p=>a("button",{type:"button","aria-current":p===o&&"page",onClick:()=>n(p),children:[p,p==="Setup"&&m>0&&
t("span",{className:"count","data-tone":u.data?.ready?"warn":"bad",children:m})]},p))}),c&&t(ne,{label:"calls in 24 h",used:c.budget.day_used,cap:c.budget.day_cap}),
e]}),t(w,{title:"Not connected.",text:l}),c&&!l&&t(gt,{status:c}),t(ae,{children:c&&i?a(k,{children:[o==="Live"&&t(yt,{rules:i,onEvent:r}),o==="Events"&&t(Ye,{rules:i,
onEvent:r}),o==="Ask"&&t(Ge,{onEvent:r}),o==="Budget"&&t(qe,{status:c}),o==="Setup"&&t(bt,{found:u}),s!==void 0&&t(Ke,{id:s,onClose:()=>r(void 0)})]}):!l&&t(R,{
error:d})},o)]})}var yo=6e3;function wt({call:e,theme:o,tools:n}){let{refreshCount:s,offline:r}=De(e),[l,c]=h(),d=Re((u,m=!1)=>c({message:u,isFailure:m}),[]),i=Be(()=>({call:e,refreshCount:s,
offline:r,say:d}),[e,s,r,d]);return P(()=>{let u=l&&setTimeout(()=>c(void 0),yo);return()=>clearTimeout(u)},[l]),t(ke.Provider,{value:i,children:a("div",{className:"\
sv","data-theme":o,children:[t("div",{className:"sheet",children:t(kt,{tools:n})}),t("div",{role:"status",children:l&&t("p",{className:"toast","data-tone":l.isFailure?
"bad":"good",children:l.message})})]})})}var go=1e3;function vo(e){let o=new OffscreenCanvas(1,1).getContext("2d");if(!o)return"dark";o.fillStyle=e,o.fillRect(0,0,1,1);let[n=0,s=0,r=0]=o.getImageData(0,
0,1,1).data;return n+s+r>384?"dark":"light"}function Nt({call:e}){let o=B(null),[n,s]=h();return P(()=>{let r="",l=()=>{let d=o.current?getComputedStyle(o.current).
color:r;d!==r&&s(vo(d)),r=d};l();let c=setInterval(l,go);return()=>clearInterval(c)},[]),a("div",{ref:o,className:"sv-embedded",children:[t("style",{children:'.\
sv-page body{--least-height: 100dvh;margin:0}.sv-embedded{--host-chrome: 100px;border-radius:14px;width:100%;height:100%;min-height:0;overflow:auto}.sv{--ground\
: light-dark(#f3f5f7, #0c1014);--surface: light-dark(#fff, #151b21);--sunken: light-dark(#eaeef1, #1f272f);--line: light-dark(#dbe1e6, #29333d);--text: light-da\
rk(#16202a, #e7edf2);--soft: light-dark(#525f6c, #9caab7);--good: light-dark(#096a60, #3fd6bd);--warn: light-dark(#855000, #f5b94d);--bad: light-dark(#b32521, #\
ff8a80);--info: light-dark(#1f56b8, #8ab4ff);--on-tone: light-dark(#fff, #07130f);--tone: var(--soft);--above-gallery: calc(240px + var(--host-chrome, 0px));min\
-height:var(--least-height, 100%);color-scheme:light dark;container:pane / inline-size;background:var(--ground);color:var(--text);font:14px/1.45 Inter,system-ui\
,Segoe UI,sans-serif;letter-spacing:normal;text-transform:none;overflow-wrap:anywhere;&[data-theme=light]{color-scheme:light}&[data-theme=dark]{color-scheme:dar\
k}*{box-sizing:border-box}:where(h1,h2,h3,p,ol,ul){margin:0;padding:0;list-style:none}:where(h1,h2,h3,button,input,select){font:inherit;color:inherit}:where(but\
ton){padding:0;border:0;background:none;cursor:pointer}:where(h2,h3,strong){font-weight:600}:where(h2){font-size:16px}:focus-visible{outline:2px solid var(--inf\
o);outline-offset:2px}[data-tone=good],[data-tone=primary]{--tone: var(--good)}[data-tone=warn]{--tone: var(--warn)}[data-tone=bad],[data-tone=danger]{--tone: v\
ar(--bad)}[data-tone=info]{--tone: var(--info)}.stack{display:flex;flex-direction:column;gap:12px;min-width:0}.row{display:flex;align-items:center;gap:8px;min-w\
idth:0}.wraps{flex-wrap:wrap}.wide{flex:1;min-width:0}.wraps>.wide{min-width:9em}.clipped{overflow:hidden;text-overflow:ellipsis;white-space:nowrap}.hint{color:\
var(--soft);font-size:13px}.lead{font-size:17px;font-weight:500}.problem{color:var(--warn);font-size:13px}.card{min-width:0;border:1px solid var(--line);border-\
radius:14px;background:var(--surface)}.padded{padding:16px}.icon{flex:none;width:17px;height:17px;fill:none;stroke:currentColor;stroke-width:1.9;stroke-linecap:\
round;stroke-linejoin:round}}.sv{.btn{display:inline-flex;flex:none;align-items:center;justify-content:center;gap:6px;height:36px;padding:0 13px;border:1px soli\
d var(--line);border-radius:9px;background:var(--surface);font-weight:500;white-space:nowrap;&:hover{background:var(--sunken)}&:disabled{opacity:.5;cursor:defau\
lt}&[data-tone=quiet]{height:32px;padding:0 8px;border-color:transparent;color:var(--soft)}&[data-tone=quiet]:not(:hover,[aria-pressed=true]){background:none}&[\
data-tone=quiet][aria-pressed=true]{background:var(--sunken);color:var(--good)}&[data-tone=good],&[data-tone=bad]{color:var(--tone)}&[data-tone=primary],&[data-\
tone=danger],&[aria-pressed=true]:not([data-tone=quiet]){border-color:transparent;background:var(--tone);color:var(--on-tone)}}.segments{display:flex;flex-wrap:\
wrap;gap:2px;width:fit-content;padding:2px;border:1px solid var(--line);border-radius:11px;background:var(--surface)}.field{display:flex;flex:1;flex-direction:c\
olumn;gap:4px;min-width:0;&:has([type=time]){min-width:128px}label{color:var(--soft);font-size:12px;font-weight:500}input,select{width:100%;height:36px;padding:\
0 10px;border:1px solid var(--line);border-radius:9px;background:var(--ground);text-overflow:ellipsis}select{padding-right:26px;background-image:conic-gradient(\
from -45deg at 50% 100%,var(--soft) 90deg,transparent 0);background-position:right 10px center;background-size:10px 5px;background-repeat:no-repeat;appearance:n\
one}::placeholder{color:var(--soft);opacity:.8}}.fields{display:flex;flex-wrap:wrap;align-items:end;gap:10px}.tickbox{display:flex;align-items:center;gap:8px;in\
put{flex:none;width:16px;height:16px;margin:0;accent-color:var(--good)}}.badge{display:inline-flex;flex:none;align-items:center;gap:6px;padding:2px 9px;border-r\
adius:99px;background:color-mix(in srgb,var(--tone) 12%,var(--surface));color:var(--tone);font-size:12px;font-weight:600;white-space:nowrap;&:before{width:6px;h\
eight:6px;border-radius:50%;background:currentColor;content:""}}.copyable{display:inline-flex;align-items:center;max-width:100%;padding-left:7px;border-radius:7\
px;background:var(--sunken);code{padding:0;background:none;color:var(--text);font:12.5px/1.5 ui-monospace,monospace;white-space:pre-wrap}.btn{height:24px}}}.sv \
summary{margin-bottom:8px;cursor:pointer}.sv{.sheet{display:flex;flex-direction:column;gap:16px;max-width:1360px;margin:0 auto;padding:14px 24px 24px}.top{displ\
ay:flex;align-items:center;gap:8px 22px;h1{display:flex;align-items:center;gap:9px;font-size:18px;font-weight:650;letter-spacing:-.02em;white-space:nowrap}nav{d\
isplay:flex;flex:1;gap:2px}nav button{padding:7px 14px;border-radius:9px;color:var(--soft);font-weight:500;white-space:nowrap}nav button:hover{color:var(--text)\
}nav [aria-current=page]{background:var(--surface);box-shadow:0 0 0 1px var(--line);color:var(--text)}.meter{font-size:12px;white-space:nowrap}}.count{margin-le\
ft:6px;padding:1px 6px;border-radius:99px;background:var(--tone);color:var(--on-tone);font-size:11px;font-weight:700}.notice{display:flex;gap:10px;padding:11px \
14px;border:1px solid color-mix(in srgb,var(--tone) 35%,var(--surface));border-radius:12px;background:color-mix(in srgb,var(--tone) 8%,var(--surface));>.icon{ma\
rgin-top:2px;color:var(--tone)}}.empty{display:grid;place-content:center;justify-items:center;gap:6px;min-height:320px;padding:24px;border:1px dashed var(--line\
);border-radius:14px;text-align:center;.icon{width:44px;height:44px;color:var(--good);stroke-width:1.3}strong{font-size:16px}p{max-width:42ch;color:var(--soft)}\
}.skeleton{min-height:72px;border-radius:14px;background:var(--sunken)}.toast{position:fixed;bottom:20px;left:50%;z-index:50;width:max-content;max-width:min(560\
px,92vw);padding:11px 16px;border-left:4px solid var(--tone);border-radius:10px;background:var(--surface);box-shadow:0 0 0 1px var(--line),0 10px 34px #0004;tra\
nslate:-50%;pointer-events:none}dialog{width:1120px;max-width:calc(100vw - 24px);max-height:calc(100dvh - 24px);margin:auto;padding:16px 20px 20px;border:1px so\
lid var(--line);border-radius:18px;background:var(--surface);box-shadow:0 24px 80px #0006;color:inherit;&[open]{display:grid;grid-template-columns:minmax(0,1fr)\
;gap:14px}&[data-size=medium]{width:880px}&[data-size=small]{width:460px}&::backdrop{background:#05080bb8}}.heading{display:flex;align-items:center;justify-cont\
ent:space-between;gap:12px}.split{display:grid;grid-template-columns:minmax(0,8fr) minmax(0,5fr);gap:22px}.actions{display:flex;flex-wrap:wrap;align-items:cente\
r;justify-content:end;gap:8px;padding-top:14px;border-top:1px solid var(--line)}.actions>.wide{min-width:16em}}.sv .top h1 .icon{width:30px;height:30px;padding:\
5px;border-radius:9px;background:var(--good);color:var(--on-tone)}.sv{.screen{display:grid;place-items:center;overflow:hidden;border-radius:11px;background:#070\
90c;color:#b5c0ca}.blank{display:grid;place-content:center;justify-items:center;gap:12px;width:100%;min-height:min-content;aspect-ratio:16 / 9;padding:24px;text\
-align:center}.blank .btn{color:var(--text)}.picture{position:relative;width:min(100%,72dvh * var(--shape, 1.778))}.picture>img{display:block;width:100%;user-se\
lect:none}.gate,.canvas{position:absolute;inset:0;width:100%;height:100%}.gate .restless{fill:#a78bfa70}.gate .changed{fill:#ff9f432e;stroke:#ff9f43;stroke-widt\
h:2px;vector-effect:non-scaling-stroke}.watched{position:absolute;border:2px dashed #3fd6bd;border-radius:4px;box-shadow:0 0 0 1px #0005}.canvas{overflow:hidden\
;cursor:crosshair;touch-action:none;button{position:absolute;border:2px solid #3fd6bd;cursor:move}.region{box-shadow:0 0 0 200vmax #0007}.mask{border-color:#fff\
;background:repeating-linear-gradient(45deg,#000d 0 8px,#333d 8px 16px)}span{position:absolute;right:-9px;bottom:-9px;width:18px;height:18px;border:2px solid #0\
7090c;border-radius:50%;background:#fff;cursor:nwse-resize}}.photo{position:relative;display:grid;flex:none;place-items:center;aspect-ratio:16 / 9;overflow:hidd\
en;border-radius:9px;background:var(--sunken);color:var(--soft);font-size:12px;img,video{position:absolute;inset:0;width:100%;height:100%;object-fit:contain}}.p\
hases{display:grid;grid-auto-columns:1fr;grid-auto-flow:column;gap:10px;button{display:grid;gap:5px;color:var(--soft);font-size:13px;font-weight:500}[aria-press\
ed=true]{color:var(--good)}[aria-pressed=true] .photo{box-shadow:0 0 0 2px var(--surface),0 0 0 4px var(--good)}}}.sv .photo.state{padding:16px;overflow-wrap:an\
ywhere;text-align:center}.sv{.composer,.filters{display:flex;align-items:end;gap:10px;padding:12px 14px 14px}.composer>:first-child,.filters>:first-child{flex:2\
.4}.stage{display:grid;grid-template-columns:minmax(0,1fr) 420px;align-items:start;gap:18px}.tiles{display:grid;grid-template-columns:repeat(auto-fit,minmax(min\
(100%,340px),1fr));align-items:start;gap:14px}.tile{overflow:hidden;>.screen{border-radius:0}>.row,>.problem{padding:8px 8px 8px 12px}}.rule{display:flex;flex-d\
irection:column;gap:10px;padding:14px 16px 10px}.rule h3{font-size:15px}.verdict{display:flex;align-items:center;gap:12px;padding:8px 10px;border-radius:11px;ba\
ckground:var(--ground);font-size:13px;.photo{width:104px}}.decisions{font-size:13px;summary{color:var(--soft);cursor:pointer}li{display:flex;gap:12px;padding:2p\
x 0}time{flex:none;color:var(--soft);font-variant-numeric:tabular-nums}}.event{position:relative;overflow:hidden;&:hover{border-color:var(--soft)}.photo{border-\
radius:0}.photo img{object-fit:cover}.words{display:flex;flex-direction:column;justify-content:center;min-width:0;height:96px;padding:0 10px 0 12px}.opener{font\
-weight:600;text-align:left}.opener:after{position:absolute;inset:0;content:""}.row{gap:5px;margin-top:3px}.btn{position:relative;width:30px;height:28px;padding\
:0}}.latest{display:flex;flex-direction:column;gap:10px;min-width:0;.event{display:grid;grid-template-columns:164px minmax(0,1fr)}.event>.photo{aspect-ratio:aut\
o}.sureness{display:none}}.scroller{height:max(380px,100dvh - var(--above-gallery));overflow:hidden auto;overflow-anchor:none;scrollbar-gutter:stable;scrollbar-\
width:thin}.gallery{display:grid;align-content:start}.examples{display:flex;flex-wrap:wrap;gap:6px}.answered{display:grid;gap:14px}.answer{display:flex;flex-wra\
p:wrap;align-items:start;gap:18px;padding:16px;>*{flex:1 1 320px;min-width:0}>div{display:grid;gap:8px;overflow-wrap:anywhere}h2{color:var(--text);font-size:18p\
x}ul{display:grid;gap:6px;padding:10px 12px;border-radius:11px;background:var(--ground);font-size:13px}}.cited{display:grid;grid-template-columns:repeat(auto-fi\
ll,minmax(min(100%,230px),1fr));gap:14px}.stats{display:grid;grid-template-columns:repeat(auto-fit,minmax(220px,1fr));gap:14px;.card{display:grid;align-content:\
start;gap:8px;padding:14px 16px}strong{font-size:28px;letter-spacing:-.02em}}.checks li{display:grid;grid-template-columns:84px 170px minmax(0,1fr);align-items:\
baseline;justify-items:start;gap:4px 12px;padding:12px 16px;+li{border-top:1px solid var(--line)}}}.sv{[data-key=watching],[data-key=saved_by_gate]{--key: color\
-mix(in srgb, var(--good) 42%, var(--surface))}[data-key=resting]{--key: color-mix(in srgb, var(--soft) 42%, var(--surface))}[data-key=blind]{--key: repeating-l\
inear-gradient(135deg, #e9a52f 0 3px, #e9a52f70 3px 6px)}[data-key=look],[data-key=calls]{--key: var(--good)}[data-key=alert]{--key: light-dark(#dc3a34, #ff6b61\
)}[data-key=cursor]{--key: var(--text)}[data-key=saved_by_memory]{--key: light-dark(#6f9cf0, #8ab4ff)}[data-key=changed]{--key: #ff9f43}[data-key=restless]{--ke\
y: #a78bfa}.legend{display:flex;flex-wrap:wrap;gap:2px 14px;margin-right:8px;color:var(--soft);font-size:12px;span:before{display:inline-block;width:9px;height:\
9px;margin-right:6px;border-radius:3px;background:var(--key);content:""}&.over{position:absolute;bottom:10px;left:10px;padding:4px 10px;border-radius:8px;backgr\
ound:#07090c;color:#e7edf2}}.strip{position:relative;height:26px;overflow:hidden;border-radius:7px;background:var(--sunken);cursor:pointer;i,b{position:absolute\
;top:0;bottom:0;background:var(--key)}b{width:2px;translate:-100%}[data-key=look]{top:55%}[data-key=alert]{z-index:1;width:4px}}.axis{display:flex;justify-conte\
nt:space-between;margin-top:4px;color:var(--soft);font-size:11.5px}.meter{div{height:5px;margin-top:4px;overflow:hidden;border-radius:9px;background:var(--line)\
}i{display:block;height:100%;background:var(--tone)}}.plot{position:relative;display:flex;gap:.7%;height:170px;margin-bottom:20px;border-bottom:1px solid var(--\
line);color:var(--soft);font-size:11.5px;p{position:absolute;right:0;left:0;border-bottom:1px dashed var(--soft)}div{position:relative;display:flex;flex:1;flex-\
direction:column-reverse}i{background:var(--key)}i:last-of-type{border-radius:3px 3px 0 0}span{position:absolute;top:calc(100% + 5px);white-space:nowrap}}}@cont\
ainer pane (width < 960px){.sv{.stage,.split{grid-template-columns:minmax(0,1fr)}.composer,.filters{flex-wrap:wrap}.composer>:first-child,.filters>:first-child{\
flex:100%}}}@container pane (width < 680px){.sv{.sheet{padding:12px}.top{flex-wrap:wrap;column-gap:10px}.top h1{flex:1}.top nav{flex:100%;order:1}.top nav butto\
n{flex:1;padding-inline:4px}.composer>:is(.field,.btn):not(:first-child){flex:40%}.optional,.plot div:nth-of-type(8n+5) span{display:none}.rule{padding-inline:1\
2px}.rule>.row{align-items:start;gap:0}.stats{grid-template-columns:1fr 1fr;gap:10px}.stats strong{display:block}.legend{column-gap:9px;margin-right:0}.latest .\
event{grid-template-columns:112px minmax(0,1fr)}.checks li{grid-template-columns:auto minmax(0,1fr)}.checks li>div{grid-column:1 / -1}dialog{padding:12px 14px 1\
4px}}}'}),t(wt,{call:e,theme:n})]})}var bo=Ce((e,o)=>window.__HERMES_PLUGIN_SDK__.fetchJSON(Ee+e,{method:"POST",headers:{"content-type":"application/json"},body:JSON.stringify(o)}));window.__HERMES_PLUGINS__.
register("sentinel-vision",()=>t(Nt,{call:bo}));})();
